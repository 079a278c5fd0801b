// One roll of look-ahead, which gives the networks their targets.

constexpr int SHORTLIST = 4;
constexpr i64 NO_PLAY = -1;

struct Candidate {
  i64 play;
  float merit;
};

// Puts a candidate in its place among the best so far. An equal merit is taken for the same play.
DEVICE void insert(Candidate candidate, Candidate* best) {
  for (int rank = 0; rank < SHORTLIST; rank++) {
    if (candidate.merit == best[rank].merit) return;
    if (candidate.merit > best[rank].merit) {
      Candidate displaced = best[rank];
      best[rank] = candidate;
      candidate = displaced;
    }
  }
}

// Names the few plays of each row that deserve a better network's opinion, padded with NO_PLAY.
KERNEL shortlist(i64 rows, const i64* starts, const Board* plays, const Outputs* outputs,
                 i64* kept) {
  const float margins[SHORTLIST] = {UNREACHED, 0.10f, 0.07f, 0.05f};
  FOR_EACH_THREAD(row, rows) {
    Candidate best[SHORTLIST];
    for (int rank = 0; rank < SHORTLIST; rank++) best[rank] = Candidate{starts[row], -UNREACHED};
    for (i64 play = starts[row]; play < starts[row + 1]; play++) {
      insert(Candidate{play, merit_of(plays[play], outputs[play])}, best);
    }
    for (int rank = 0; rank < SHORTLIST; rank++) {
      bool is_close = best[0].merit - best[rank].merit < margins[rank];
      kept[row * SHORTLIST + rank] = is_close ? best[rank].play : NO_PLAY;
    }
  }
}

struct Choice {
  i64 play;
  Value value;
};

// The best play without the cube, and its chances. Each equity is the best play's for that cube.
DEVICE Choice choose(i64 start, i64 end, const Board* plays, const Outputs* outputs) {
  Choice best = {start, for_last_mover(value_of(plays[start], outputs[start]))};
  for (i64 play = start + 1; play < end; play++) {
    Value value = for_last_mover(value_of(plays[play], outputs[play]));
    if (cubeless_equity(value) > cubeless_equity(best.value)) {
      best.play = play;
      for (int i = 0; i < CHANCES; i++) best.value.chances[i] = value.chances[i];
    }
    for (int cube = 0; cube < CUBES; cube++) {
      best.value.equities[cube] = fmaxf(best.value.equities[cube], value.equities[cube]);
    }
  }
  return best;
}

// Finds each row's best play, and each board's target: the mean of their values over its rolls.
KERNEL back_up(i64 batch, const i64* starts, const Board* plays, const Outputs* outputs,
               Board* best_plays, Value* targets) {
  FOR_EACH_THREAD(board, batch) {
    Value mean = {};
    for (int number = 0; number < ROLLS; number++) {
      i64 row = number * batch + board;
      Choice best = choose(starts[row], starts[row + 1], plays, outputs);
      best_plays[row] = plays[best.play];
      Roll roll = roll_numbered(number);
      float share = (roll.high == roll.low ? 1 : 2) / 36.f;
      for (int i = 0; i < CHANCES; i++) mean.chances[i] += share * best.value.chances[i];
      for (int i = 0; i < CUBES; i++) mean.equities[i] += share * best.value.equities[i];
    }
    targets[board] = mean;
  }
}
