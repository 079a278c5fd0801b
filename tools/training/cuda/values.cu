// What a board is worth to the side that is about to roll.

enum { WIN, WIN_GAMMON, WIN_BACKGAMMON, LOSE_GAMMON, LOSE_BACKGAMMON, CHANCES };
enum { CENTRED, OWNED, OPPONENTS, JACOBY, CUBES };

// More than any equity.
constexpr float UNREACHED = 99;

// A network's last layer.
struct Outputs { float logits[CHANCES], cube_gains[CUBES]; };

// The equities are for money, and suppose that the side rolls without doubling.
struct Value { float chances[CHANCES], equities[CUBES]; };

DEVICE float cubeless_equity(const Value& value) {
  const float* chances = value.chances;
  return 2 * chances[WIN] - 1 + chances[WIN_GAMMON] + chances[WIN_BACKGAMMON] -
         chances[LOSE_GAMMON] - chances[LOSE_BACKGAMMON];
}

DEVICE Value value_of_loss(Side loser) {
  bool is_gammon = checkers_left(loser) == CHECKERS;
  Value value = {};
  value.chances[LOSE_GAMMON] = is_gammon;
  value.chances[LOSE_BACKGAMMON] = is_gammon && rearmost(loser) > POINTS - HOME_POINTS;
  for (int cube = 0; cube < CUBES; cube++) value.equities[cube] = cubeless_equity(value);
  value.equities[JACOBY] = -1;
  return value;
}

// The rules' word on a finished game; else the network's, less any gammon that cannot happen.
DEVICE Value value_of(Board board, const Outputs& outputs) {
  if (is_lost(board)) return value_of_loss(board.own);
  Value value;
  for (int i = 0; i < CHANCES; i++) value.chances[i] = 1 / (1 + expf(-outputs.logits[i]));
  if (checkers_left(board.other) < CHECKERS) {
    value.chances[WIN_GAMMON] = value.chances[WIN_BACKGAMMON] = 0;
  }
  if (checkers_left(board.own) < CHECKERS) {
    value.chances[LOSE_GAMMON] = value.chances[LOSE_BACKGAMMON] = 0;
  }
  for (int cube = 0; cube < CUBES; cube++) {
    value.equities[cube] = clamp(cubeless_equity(value) + outputs.cube_gains[cube], -3, 3);
  }
  return value;
}

// The same board for the side that has just played, if the opponent now doubles when it should.
DEVICE Value for_last_mover(const Value& value) {
  const float *chances = value.chances, *equities = value.equities;
  float doubled = fminf(2 * equities[OPPONENTS], 1);
  Value turned;
  turned.chances[WIN] = 1 - chances[WIN];
  turned.chances[WIN_GAMMON] = chances[LOSE_GAMMON];
  turned.chances[WIN_BACKGAMMON] = chances[LOSE_BACKGAMMON];
  turned.chances[LOSE_GAMMON] = chances[WIN_GAMMON];
  turned.chances[LOSE_BACKGAMMON] = chances[WIN_BACKGAMMON];
  turned.equities[CENTRED] = -fmaxf(equities[CENTRED], doubled);
  turned.equities[OWNED] = -equities[OPPONENTS];
  turned.equities[OPPONENTS] = -fmaxf(equities[OWNED], doubled);
  turned.equities[JACOBY] = -fmaxf(equities[JACOBY], doubled);
  return turned;
}

// The cubeless equity of a play for the side that makes it.
DEVICE float merit_of(Board play, const Outputs& outputs) {
  return -cubeless_equity(value_of(play, outputs));
}
