// Where games begin. Most start as usual. The rest bring what good play seldom does, and learners
// often do.

// Drops checkers on free places from `low` to `high`, mostly in pairs, or failing that on the bar.
DEVICE void scatter(Chance& chance, Side& side, Side opponent, int count, int low, int high) {
  for (int tries = 0; count > 0; tries++) {
    int place = tries > 40 ? BAR : between(chance, low, high);
    if (place < BAR && count_at(opponent, opposite(place))) continue;
    int dropped = count == 1 || one_in(chance, 4) ? 1 : 2;
    add(side, place, dropped);
    count -= dropped;
  }
}

DEVICE Board usual_start() {
  Side side = {};
  add(side, 5, 5);
  add(side, 7, 3);
  add(side, 12, 5);
  add(side, 23, 2);
  return Board{side, side};
}

DEVICE Board back_game(Chance& chance) {
  Board board = {};
  int back = between(chance, 3, 10);
  scatter(chance, board.own, board.other, back, 19, BAR);
  scatter(chance, board.own, board.other, CHECKERS - back, 2, 12);
  scatter(chance, board.other, board.own, CHECKERS, 3, between(chance, 8, 19));
  return board;
}

DEVICE Board stragglers(Chance& chance) {
  Board board = {};
  int back = between(chance, 1, 3);
  scatter(chance, board.own, board.other, back, 21, BAR);
  int at_home = between(chance, 1, CHECKERS - back);
  scatter(chance, board.own, board.other, at_home, 0, between(chance, 1, 4));
  int front = between(chance, 0, 4);
  scatter(chance, board.other, board.own, CHECKERS, front, between(chance, 7, 22));
  return board;
}

DEVICE Side random_side(Chance& chance, Side opponent) {
  Side side = {};
  int count = one_in(chance, 3) ? between(chance, 1, CHECKERS) : CHECKERS;
  scatter(chance, side, opponent, count, 0, between(chance, 5, BAR));
  return side;
}

DEVICE Board set_up(Chance& chance) {
  int percentile = between(chance, 1, 100);
  if (percentile <= 88) return usual_start();
  if (percentile <= 93) return back_game(chance);
  if (percentile <= 96) return stragglers(chance);
  Side own = random_side(chance, Side{});
  return Board{own, random_side(chance, own)};
}
