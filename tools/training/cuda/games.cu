// The games that supply the positions. Careless plays do not bias the targets, which always suppose
// the best one.

// A side's carelessness is the standard deviation of the noise on its view of each play.
struct Game {
  Chance chance;
  float own_carelessness, other_carelessness;
};

DEVICE float draw_carelessness(Chance& chance) {
  const float levels[8] = {0, 0, 0, 0.01f, 0.03f, 0.08f, 0.2f, 0.6f};
  return levels[between(chance, 0, 7)];
}

DEVICE Board restart(Game& game) {
  game.own_carelessness = draw_carelessness(game.chance);
  game.other_carelessness = draw_carelessness(game.chance);
  return set_up(game.chance);
}

DEVICE Board careless_play(Game& game, i64 start, i64 end, const Board* plays,
                           const Outputs* outputs) {
  Candidate best = {start, -UNREACHED};
  for (i64 play = start; play < end; play++) {
    float merit = merit_of(plays[play], outputs[play]) + game.own_carelessness * noise(game.chance);
    if (merit > best.merit) best = Candidate{play, merit};
  }
  return plays[best.play];
}

DEVICE bool should_restart(Chance& chance, Board before, Board after) {
  if (is_lost(after)) return true;
  // Races are easy, so half of them are not played out.
  if (has_contact(before) && !has_contact(after) && one_in(chance, 2)) return true;
  // Nor may a game go on for ever.
  return one_in(chance, 400);
}

KERNEL start_games(i64 batch, Game* games, Board* boards) {
  FOR_EACH_THREAD(index, batch) boards[index] = restart(games[index]);
}

// Rolls and plays one turn of each game.
KERNEL advance_games(i64 batch, const i64* starts, const Board* plays, const Outputs* outputs,
                     const Board* best_plays, Game* games, Board* boards) {
  FOR_EACH_THREAD(index, batch) {
    Game game = games[index];
    i64 row = number_of(throw_dice(game.chance)) * batch + index;
    Board after = best_plays[row];
    if (game.own_carelessness > 0) {
      after = careless_play(game, starts[row], starts[row + 1], plays, outputs);
    }
    game = Game{game.chance, game.other_carelessness, game.own_carelessness};
    boards[index] = should_restart(game.chance, boards[index], after) ? restart(game) : after;
    games[index] = game;
  }
}
