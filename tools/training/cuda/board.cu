// Where the checkers stand. Each side numbers its own places: 0 is its 1 point, and 24 its bar.

constexpr int CHECKERS = 15, HOME_POINTS = 6, POINTS = 24, BAR = 24, PLACES = 25;

// A count of four bits for each place: sixteen places in `low`, and the rest in `high`.
struct Side { u64 low, high; };

// `own` is about to roll.
struct alignas(16) Board { Side own, other; };

// A set of places, with one bit for each.
using Places = u32;

DEVICE Places only(int place) { return 1u << place; }
DEVICE Places below(int place) { return only(place) - 1; }
DEVICE Places without_highest(Places places) { return places ^ only(highest_bit(places)); }

// The other side's number for the same point.
DEVICE int opposite(int point) { return POINTS - 1 - point; }

DEVICE int count_at(Side side, int place) {
  u64 word = place < 16 ? side.low : side.high;
  return (word >> 4 * (place % 16)) & 15;
}

DEVICE void add(Side& side, int place, i64 count) {
  u64 change = (u64)count << 4 * (place & 15);
  if (place < 16) side.low += change;
  else side.high += change;
}

DEVICE int checkers_left(Side side) {
  // No sum passes 15, so nothing carries, and multiplying adds all the counts into the top one.
  return ((side.low + side.high) * 0x1111111111111111ULL) >> 60;
}

DEVICE int pips(Side side) {
  int total = 0;
  for (int place = 0; place < PLACES; place++) total += (place + 1) * count_at(side, place);
  return total;
}

DEVICE Places occupied(Side side) {
  Places places = 0;
  for (int place = 0; place < PLACES; place++) {
    if (count_at(side, place)) places |= only(place);
  }
  return places;
}

// How many pips the last checker is from being borne off; 0 when none is left.
DEVICE int rearmost(Side side) {
  Places places = occupied(side);
  return places ? highest_bit(places) + 1 : 0;
}

DEVICE bool has_contact(Board board) {
  return rearmost(board.own) + rearmost(board.other) > PLACES;
}

// Whether the other side has just borne off its last checker.
DEVICE bool is_lost(Board board) { return !board.other.low && !board.other.high; }
