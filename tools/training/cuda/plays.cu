// The legal plays of every roll.
//
// A batch of boards has a row for each roll of each board: `roll * boards + board`, so that threads
// that run together play the same roll. A row's plays run from `starts[row]` to `starts[row + 1]`.

constexpr int ROLLS = 21;

struct Roll { int high, low; };

// Rolls are numbered from 0 in the order 1-1, 2-1, 2-2, 3-1 ... 6-6.
DEVICE int number_of(Roll roll) { return roll.high * (roll.high - 1) / 2 + roll.low - 1; }

DEVICE Roll roll_numbered(int number) {
  Roll roll = {1, number + 1};
  while (roll.low > roll.high) {
    roll.low -= roll.high;
    roll.high++;
  }
  return roll;
}

// A turn in progress, in the mover's numbering.
struct Turn {
  Side own;
  Places occupied, blocked, blots, hits;
};

DEVICE Turn start_turn(Board board) {
  Turn turn = {board.own, occupied(board.own), 0, 0, 0};
  for (int point = 0; point < POINTS; point++) {
    int guards = count_at(board.other, opposite(point));
    if (guards > 1) turn.blocked |= only(point);
    if (guards == 1) turn.blots |= only(point);
  }
  return turn;
}

// The places from which a checker can play the die, with no regard to the other die.
DEVICE Places origins(Turn turn, int die) {
  Places movers = turn.occupied & only(BAR) ? only(BAR) : turn.occupied;
  Places found = movers & ~(turn.blocked << die) & ~below(die);
  bool is_bearing_off = turn.occupied && turn.occupied < only(HOME_POINTS);
  if (!is_bearing_off) return found;
  Places exact = only(die - 1);
  if (turn.occupied < exact) return only(highest_bit(turn.occupied));
  return found | (turn.occupied & exact);
}

DEVICE Turn take_step(Turn turn, int origin, int die) {
  add(turn.own, origin, -1);
  if (!count_at(turn.own, origin)) turn.occupied &= ~only(origin);
  int target = origin - die;
  if (target >= 0) {
    add(turn.own, target, 1);
    turn.occupied |= only(target);
    turn.hits |= turn.blots & only(target);
  }
  return turn;
}

// Counts finished turns and, if `boards` is set, writes what each leaves for the opponent to roll.
struct Results {
  Side opponent;
  Board* boards;
  int count;
};

DEVICE void record(Turn turn, Results& results) {
  if (results.boards) {
    Side opponent = results.opponent;
    for (Places rest = turn.hits; rest; rest = without_highest(rest)) {
      add(opponent, opposite(highest_bit(rest)), -1);
      add(opponent, BAR, 1);
    }
    results.boards[results.count] = Board{opponent, turn.own};
  }
  results.count++;
}

// Any play of a double can be made from the back forwards, so each step limits the next one's
// origins. The template unrolls the recursion, which a GPU does badly.
template <int STEPS_LEFT>
DEVICE void play_double(Turn turn, int die, Places allowed, Results& results) {
  if constexpr (STEPS_LEFT == 0) {
    record(turn, results);
  } else {
    Places open = origins(turn, die);
    // How many steps a double allows does not depend on which are chosen.
    if (!open) record(turn, results);
    for (Places rest = open & allowed; rest; rest = without_highest(rest)) {
      int origin = highest_bit(rest);
      play_double<STEPS_LEFT - 1>(take_step(turn, origin, die), die, below(origin + 1), results);
    }
  }
}

DEVICE void play_one_die(Turn turn, int die, Results& results) {
  for (Places rest = origins(turn, die); rest; rest = without_highest(rest)) {
    record(take_step(turn, highest_bit(rest), die), results);
  }
}

DEVICE bool can_play_high_first(Turn turn, Roll roll, int high_origin, int low_origin) {
  if (!(origins(turn, roll.high) & only(high_origin))) return false;
  return origins(take_step(turn, high_origin, roll.high), roll.low) & only(low_origin);
}

DEVICE void play_both_dice(Turn turn, Roll roll, Results& results) {
  for (Places highs = origins(turn, roll.high); highs; highs = without_highest(highs)) {
    play_one_die(take_step(turn, highest_bit(highs), roll.high), roll.low, results);
  }
  for (Places lows = origins(turn, roll.low); lows; lows = without_highest(lows)) {
    int low_origin = highest_bit(lows);
    Turn halfway = take_step(turn, low_origin, roll.low);
    for (Places highs = origins(halfway, roll.high); highs; highs = without_highest(highs)) {
      int high_origin = highest_bit(highs);
      if (!can_play_high_first(turn, roll, high_origin, low_origin)) {
        record(take_step(halfway, high_origin, roll.high), results);
      }
    }
  }
}

// Counts the boards that a row's roll can leave, and writes them if `out` is set. A few come twice.
// With no legal move there is one: the same board, turned round.
DEVICE int find_plays(i64 row, i64 rows, const Board* boards, Board* out) {
  i64 batch = rows / ROLLS;
  Board board = boards[row % batch];
  Roll roll = roll_numbered(row / batch);
  Turn turn = start_turn(board);
  Results results = {board.other, out, 0};
  if (roll.high == roll.low) {
    play_double<4>(turn, roll.high, below(PLACES), results);
    return results.count;
  }
  play_both_dice(turn, roll, results);
  if (!results.count) play_one_die(turn, roll.high, results);
  if (!results.count) play_one_die(turn, roll.low, results);
  if (!results.count) record(turn, results);
  return results.count;
}

KERNEL count_plays(i64 rows, const Board* boards, i64* counts) {
  FOR_EACH_THREAD(row, rows) counts[row] = find_plays(row, rows, boards, nullptr);
}

KERNEL list_plays(i64 rows, const Board* boards, const i64* starts, Board* plays) {
  FOR_EACH_THREAD(row, rows) find_plays(row, rows, boards, plays + starts[row]);
}
