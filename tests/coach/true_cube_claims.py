"""What has to be so for each sentence about the cube to be true, counted by brute force."""

from dataclasses import replace
from math import ceil, nan

from goldpoint.rules.stakes import Cube, Stakes
from harness.recount import THROWS, Board, endings, tally
from harness.sparring import engine


class Scene:
    """A decision. `me` is the side that may double, and `it` the other, each in its own numbers."""

    def __init__(self, verdict):
        game, values = verdict.game, verdict.values
        self.verdict = verdict
        self.me = Board(*game.position)
        self.it, self.stakes = self.me.turned, game.stakes
        self.lead, self.cube = self.it.pips - self.me.pips, game.stakes.cube.value
        self.is_redouble = game.stakes.cube.owner is game.turn
        self.my_away, self.its_away = (game.stakes.away(s) for s in (game.turn, game.turn.opponent))
        self.is_pass, self.choice = values.double_take >= 1, choice_of(values, verdict.is_answer)
        chances = values.chances
        self.wins, self.losses = 100 * chances.win, 100 - 100 * chances.win
        self.gammons, self.its_gammons = 100 * chances.win_gammon, 100 * chances.lose_gammon
        self.take_point = 100 * values.take_point
        self.is_strong = self.choice in ("double", "too_good", "pass")
        self.is_dead = 0 < self.its_away <= 2 * self.cube
        self.wins_match = 0 < self.my_away <= 2 * self.cube
        self.is_free = 0 < self.its_away <= self.cube
        self.is_unusual = bool(game.stakes.length) and (
            self.is_dead or self.wins_match or abs(round(self.take_point) - 25) >= 3
        )
        self.is_jacoby = game.stakes.jacoby and self.cube == 1

    @property
    def shots(self):
        return tally(self.me.can_hit)

    def anchors(self, side):
        return [point for point in side.made(18) if 25 - point < side.turned.last]

    def is_behind_prime(self, side, count, length):
        """Whether a row of that length has that many of the side's checkers behind it."""
        made = set(side.turned.made())
        rows = (low for low in range(1, 25) if set(range(low, low + length)) <= made)
        return length >= 4 and any(side.checkers(26 - low) == count for low in rows)

    def at(self, stakes):
        """The right choice at other stakes, and what the wrong one loses."""
        values = engine().cube(self.verdict.game.position, stakes, self.verdict.values.depth)
        rival = 1 if self.verdict.is_answer else values.no_double
        doubled = values.double_take if self.verdict.is_answer else min(values.double_take, 1)
        return choice_of(values, self.verdict.is_answer), abs(doubled - rival)

    @property
    def for_money(self):
        return self.at(Stakes(self.verdict.game.movers_stakes.cube))

    def is_choice(self, *choices):
        return self.choice in choices


def choice_of(values, is_answer):
    if is_answer:
        return "take" if values.double_take < 1 else "pass"
    if round(min(values.double_take, 1) - values.no_double, 4) >= 0:
        return "double"
    return "no_double" if values.double_take < 1 else "too_good"


def near(figure, exact):
    return abs(figure - exact) <= 0.501


def home(side):
    return len(side.made(1, 6))


def left(side):
    return side.checkers(1)


def rolls(side):
    return ceil(left(side) / 2)


def finishing(side):
    return sum(any(mine[0] == 15 for mine, _ in endings(side.state, throw)) for throw in THROWS)


def with_waste(side):
    return side.pips + 2 * side.mine[1] + side.mine[2]


def is_gap(gap, mine, theirs):
    count, share = gap.arguments["count"], gap.arguments.get("share")
    if share is None:
        return count == theirs - mine > 0.4 * mine
    return count == theirs - mine > 0 and near(share, 100 * count / mine)


def follows_rule(s, rule, mine, theirs):
    """Whether a rule of thumb is rightly applied to two counts, and gives the right choice."""
    name, given = rule.key.removeprefix("cube.race."), rule.arguments
    if name == "hopeless":
        return s.is_strong and is_gap(rule, mine, theirs)
    if name in ("no_lead", "take_level"):
        return theirs <= mine and s.is_choice("take" if name == "take_level" else "no_double")
    if name == "take_level_here":
        return theirs <= mine and s.is_choice("take") and s.is_unusual
    if name.endswith("_here"):
        is_scored = given["score"].arguments == {"count": s.my_away, "its_away": s.its_away}
        is_right = s.is_choice(name.removesuffix("_here")) and is_gap(given["gap"], mine, theirs)
        return s.is_unusual and is_scored and is_right
    share, limit = given["gap"].arguments["share"], given["limit"]
    if "cube" in given and (given["cube"].key == "cube.race.a_redouble") != s.is_redouble:
        return False
    holds = {
        "no_double": share < limit and s.is_choice("no_double"),
        "double": share >= limit and s.is_choice("double"),
        "cash": share > given.get("most", 0) and s.is_choice("double") and s.is_pass,
        "take": share <= limit and s.is_choice("take"),
        "pass": share > limit and s.is_choice("pass"),
    }
    return not s.is_unusual and holds[name] and is_gap(given["gap"], mine, theirs)


def outside_shots(side):
    return tally({roll: {p for p in hit if p > 6} for roll, hit in side.can_hit.items()})


def blots_in_front(side):
    """The loose blots that are neither behind a prime nor, if there is none, back checkers."""
    prime = side.turned.row(12)
    end = 25 - min(prime) if len(prime) >= 4 else 19
    return [point for point in side.lone(26 - side.turned.last) if point < end]


def has_blockade(side, points):
    starts = range(26 - side.turned.last, 20)
    return any(len(side.made(low, low + 5)) == points for low in starts)


FEATURES = {
    "lead": lambda s, side, count: count == side.turned.pips - side.pips > 0,
    "close_race": lambda s, side: abs(s.lead) < 0.06 * s.me.pips,
    "on_the_bar": lambda s, side, count: count == side.theirs[25] > 0,
    "shots": lambda s, side, shots: shots == tally(side.can_hit),
    "outside_shots": lambda s, side, shots: shots == outside_shots(side) < tally(side.can_hit),
    "targets": lambda s, side, count: count == len(set().union(*side.can_hit.values())) > 0,
    "better_board": lambda s, side, points, fewer: (
        points == home(side) > fewer == home(side.turned)
    ),
    "only_board": lambda s, side, count: count == home(side) > home(side.turned) == 0,
    "strong_board": lambda s, side, points: points == home(side),
    "prime": lambda s, side, length: length == len(side.row(12)) >= 4,
    "blockade": lambda s, side, points: has_blockade(side, points),
    "high_anchor": lambda s, side: min(s.anchors(side)) <= 21,
    "anchor": lambda s, side, count: count == len(s.anchors(side)) > 0,
    "closed_board": lambda s, side: home(side) == 6,
    "many_back": lambda s, side, count: count == side.turned.checkers(19, 24) >= 4,
    "escaped": lambda s, side: not side.checkers(19),
    "one_back": lambda s, side: side.checkers(19, 24) == side.checkers(18) == 1,
    "to_enter": lambda s, side, count: count == side.mine[25] > 0,
    "to_escape": lambda s, side, count: count == side.checkers(19, 24) > 0,
    "to_jump": lambda s, side, count, length: s.is_behind_prime(side, count, length),
    "to_tidy": lambda s, side, blots: (
        blots == len(side.lone(26 - side.turned.last)) == len(blots_in_front(side))
    ),
    "others_to_tidy": lambda s, side, count: count == len(blots_in_front(side)) > 0,
    "weak_board": lambda s, side, count: count == home(side) <= 2,
    "to_clear": lambda s, side, count: (
        count == len(side.made(max(7, 25 - max(s.anchors(s.it))))) > 0
    ),
    "buried": lambda s, side, count: count == side.mine[1] > 0,
    "gap": lambda s, side, point: not side.mine[point] and not side.theirs[25 - point],
}
"""For each phrase, whether it is true of the side that the sentence says it of."""

HEADINGS = {"lead": "race"} | dict.fromkeys(
    ("on_the_bar", "shots", "outside_shots", "targets"), "threats"
)


def doubles_on(s, assets, *headings):
    found = {HEADINGS.get(each.key.rpartition(".")[2], "position") for each in assets}
    return s.is_choice("double") and found == set(headings)


FIGURES = {
    "wins": lambda s: s.wins,
    "losses": lambda s: s.losses,
    "gammons": lambda s: s.gammons,
    "lost": lambda s: s.gammons,
    "won": lambda s: s.its_gammons,
    "needed": lambda s: s.take_point if s.is_dead or not s.wins_match else nan,
    "shots": lambda s: s.shots,
    "lead": lambda s: s.lead,
    "anchors": lambda s: len(s.anchors(s.it)),
    "finishing": lambda s: finishing(s.me),
    "misses": lambda s: 36 - finishing(s.me),
    "replies": lambda s: finishing(s.it),
    "away": lambda s: s.my_away,
    "its_away": lambda s: s.its_away,
}
"""The gaps that mean the same in every sentence whose claim does not name them."""


def holding(s, choice, count=None, gap=None):
    return (
        s.is_choice(choice)
        and s.anchors(s.it)
        and not s.me.checkers(19)
        and count in (None, s.me.checkers(7))
        and (gap is None or is_gap(gap, s.me.pips, s.it.pips))
    )


def contained(s, count, points):
    front = 25 - s.it.occupied(19)[0]
    return s.is_strong and count == s.it.checkers(19) and points == len(s.me.made(front + 1, 6))


def trailing(s, choice, more, fewer):
    return s.is_choice(choice) and more == s.my_away > fewer == s.its_away


def leading(s, choice, more, fewer):
    return s.is_choice(choice) and more == s.its_away > fewer == s.my_away and not s.is_dead


def adds_up(s, base, needed, wins, lost=0, won=0):
    is_right = wins > needed if s.is_choice("take") else wins < needed
    return is_right and near(wins, s.losses) and needed == base + (lost - won) // 2


def post_crawford(s, choice, is_even):
    return s.is_choice(choice) and s.its_away == 1 and (s.my_away % 2 == 0) == is_even


def otherwise(s, outcome):
    choice, _ = s.for_money
    return choice != s.choice and outcome.key == f"cube.outcome.{choice}"


def is_a_first_double(s):
    stakes = replace(s.verdict.game.movers_stakes, cube=Cube(s.cube), jacoby=False)
    return s.at(stakes)[0] == "double"


def pips_outside(side):
    return sum(side.mine[point] * (point - 6) for point in range(7, 18))


def fewest_shots(side):
    """For each throw, the hitting throws that its safest play leaves."""
    return [
        min(tally(Board(*ending).turned.can_hit) for ending in endings(side.state, throw))
        for throw in THROWS
    ]


def leaves_shots(s, count, hits):
    shots = fewest_shots(s.me)
    return count == sum(map(bool, shots)) and near(hits, 100 * sum(shots) / 1296)


def standard_holding(s):
    return s.anchors(s.it) in ([20], [21]) and s.me.last == 13 and not s.is_pass


def gammons_decide(s):
    return s.is_choice("pass") and s.losses > s.take_point and not s.wins_match


CLAIMS = {
    "money.beside": lambda s: s.stakes.length or s.is_jacoby,
    "money.unlimited": lambda s, outcome: s.stakes.length and otherwise(s, outcome),
    "money.no_jacoby": lambda s, outcome: s.is_jacoby and otherwise(s, outcome),
    "money.close": lambda s: s.stakes.length and s.for_money[1] < 0.0401,
    "race.they_waste": lambda s, mine, theirs, low: (
        s.is_strong and (mine, theirs, low) == (s.me.pips, s.it.pips, s.it.checkers(1, 2))
    ),
    "race.mover_wastes": lambda s, mine, theirs, low: (
        not s.is_strong and (mine, theirs, low) == (s.me.pips, s.it.pips, s.me.checkers(1, 2))
    ),
    "shot.threats": lambda s, assets: (
        doubles_on(s, assets, "threats") and not s.is_pass and s.shots
    ),
    "market.sharp": lambda s, losers: s.is_choice("double") and not s.is_pass and losers > 20,
    "hurdles.flaws": lambda s: not s.is_strong,
    "flaws.pass": lambda s: s.is_choice("pass") and home(s.it) < 5,
    "attackers.few": lambda s, checkers: (
        not s.is_strong and checkers == s.me.checkers(1, 11) < 10 and not s.anchors(s.it)
    ),
    "attackers.many": lambda s, checkers: (
        s.is_strong and checkers == s.me.checkers(1, 11) >= 10 and not s.anchors(s.it)
    ),
    "gammons.double": lambda s: s.is_choice("double") and 50 < s.wins < 67 and not s.wins_match,
    "gammons.pass": gammons_decide,
    "gammons.pass_for": gammons_decide,
    "timing.running_out": lambda s, count: (
        s.is_strong and s.anchors(s.it) and count == pips_outside(s.it)
    ),
    "timing.run_out": lambda s: s.is_strong and s.anchors(s.it) and not s.it.checkers(7, 17),
    "timing.stuck": lambda s, count, length: (
        not s.is_strong and s.is_behind_prime(s.me, count, length) and pips_outside(s.me) < 9
    ),
    "counted.blots": lambda s, count, hits: not s.is_strong and leaves_shots(s, count, hits),
    "counted.misses": lambda s: s.is_choice("no_double") and s.shots < 18 and s.lead < -24,
    "off.head_start": lambda s, off: not s.is_strong and off == s.it.mine[0] and s.it.checkers(19),
    "off.still_ahead": lambda s, off: s.is_strong and off == s.me.mine[0] and s.me.checkers(19),
    "off.too_few": lambda s, count: (
        s.is_strong and count == s.it.mine[0] and s.it.checkers(19) == 1
    ),
    "off.more_caught": lambda s, count, caught: (
        s.is_strong and count == s.it.mine[0] and caught == s.it.checkers(19) > 1
    ),
    "reference.double": lambda s, gap, limit: (
        standard_holding(s)
        and is_gap(gap, s.me.pips, s.it.pips)
        and (gap.arguments["share"] >= limit) == s.is_choice("double")
    ),
    "reference.at_the_score": lambda s, gap: (
        standard_holding(s) and s.is_unusual and is_gap(gap, s.me.pips, s.it.pips)
    ),
    "reference.take": lambda s: standard_holding(s) and s.is_choice("take"),
    "ownership.take": lambda s: s.is_choice("take") and s.losses < s.take_point and not s.is_dead,
    "ownership.only_a_first_double": lambda s: (
        s.is_choice("no_double") and s.is_redouble and is_a_first_double(s)
    ),
    "score.to_crawford": lambda s: s.is_strong and s.my_away - 2 * s.cube == 1 < s.its_away,
    "score.overshoots": lambda s, points: not s.is_strong and s.my_away < points == 4 * s.cube,
    "score.redouble_for_the_match": lambda s, points: (
        not s.is_strong and not s.is_dead and s.its_away <= points == 4 * s.cube
    ),
    "score.gammon_wins": lambda s: s.is_strong and 2 * s.cube < s.my_away <= 4 * s.cube,
    "score.redouble_to_crawford": lambda s, points: (
        not s.is_strong and s.its_away - 1 == points == 4 * s.cube
    ),
    "rolls.they_miss": lambda s: (
        s.is_strong and left(s.it) < left(s.me) and s.it.pips / left(s.it) > s.me.pips / left(s.me)
    ),
    "rolls.mover_misses": lambda s: (
        not s.is_strong
        and left(s.me) < left(s.it)
        and s.me.pips / left(s.me) > s.it.pips / left(s.it)
    ),
    "score.cash": lambda s: s.is_choice("double") and s.is_pass and s.for_money[0] == "too_good",
    "score.decides": lambda s: s.for_money[0] != s.choice or s.for_money[1] < 0.0201,
    "race.counted": lambda s, mine, theirs, rule: (
        (mine, theirs) == (s.me.pips, s.it.pips) and follows_rule(s, rule, mine, theirs)
    ),
    "race.with_waste": lambda s, mine, theirs, rule: (
        (mine, theirs) == (with_waste(s.me), with_waste(s.it))
        and follows_rule(s, rule, mine, theirs)
    ),
    "race.better": lambda s, mine, theirs: s.is_strong and (mine, theirs) == (s.me.pips, s.it.pips),
    "race.closer": lambda s, mine, theirs: (
        not s.is_strong and (mine, theirs) == (s.me.pips, s.it.pips)
    ),
    "last_roll.double": lambda s: s.is_choice("double") and finishing(s.me) > 18,
    "last_roll.no_double": lambda s: s.is_choice("no_double") and finishing(s.me) < 18,
    "last_roll.take": lambda s: (
        s.is_choice("take") and finishing(s.me) <= 27 and finishing(s.it) == 36
    ),
    "last_roll.take_and_finish": lambda s: (
        s.is_choice("take") and (1 - finishing(s.me) / 36) * finishing(s.it) / 36 > 0.2499
    ),
    "last_roll.pass": lambda s: s.is_choice("pass") and finishing(s.me) > 27,
    "last_roll.take_here": lambda s: s.is_choice("take") and s.is_unusual,
    "last_roll.pass_here": lambda s: s.is_choice("pass") and s.is_unusual,
    "rolls.tally": lambda s, count, other_left: (
        (count, other_left) == (left(s.me), left(s.it)) and max(s.me.last, s.it.last) <= 6
    ),
    "rolls.ahead": lambda s, count, more: (
        s.is_strong and count == rolls(s.me) < more == rolls(s.it)
    ),
    "rolls.first": lambda s, count: s.is_strong and count == rolls(s.me) == rolls(s.it),
    "rolls.level": lambda s, count: not s.is_strong and count == rolls(s.me) == rolls(s.it),
    "rolls.behind": lambda s, fewer, **given: (
        not s.is_strong and given["rolls"] == rolls(s.me) > fewer == rolls(s.it)
    ),
    "holding.no_double": lambda s, count, gap: holding(s, "no_double", count, gap),
    "holding.double": lambda s, gap: holding(s, "double", gap=gap) and s.lead > 0.07 * s.me.pips,
    "holding.safe_take": lambda s, count: holding(s, "take", count) and s.gammons < 13,
    "holding.take": lambda s, count: holding(s, "take", count),
    "holding.pass": lambda s, gap: holding(s, "pass", gap=gap),
    "back_game.alive": lambda s: not s.is_strong and len(s.anchors(s.it)) > 1,
    "back_game.gammons": lambda s: s.is_strong and s.gammons > 12 and not s.wins_match,
    "back_game.failing": lambda s: s.is_strong and len(s.anchors(s.it)) > 1,
    "bearing_off.nearly_there": lambda s: s.is_strong and s.me.last <= 6 and s.anchors(s.it),
    "bearing_off.gammons": lambda s, count: (
        s.is_strong and s.me.last <= 6 and count == s.it.checkers(19) and s.gammons > 12
    ),
    "bearing_off.shot_to_come": lambda s: not s.is_strong and s.me.last <= 6 and s.anchors(s.it),
    "attack.double": lambda s: s.is_choice("double") and not s.anchors(s.it) and not s.wins_match,
    "attack.pass": lambda s: s.is_choice("pass") and not s.anchors(s.it) and not s.wins_match,
    "trap.double": lambda s, count, length: (
        s.is_choice("double") and s.is_behind_prime(s.it, count, length)
    ),
    "trap.pass": lambda s, count, length: (
        s.is_choice("pass") and s.is_behind_prime(s.it, count, length)
    ),
    "trap.closed_out": lambda s, count: s.is_strong and home(s.me) == 6 and count == s.it.mine[25],
    "close.beside": lambda s: s.verdict.margin < 0.01,
    "trap.contained": lambda s, count, points: contained(s, count, points),
    "trap.ruined": lambda s, count, points, spent: (
        contained(s, count, points) and spent == s.it.checkers(0, 2)
    ),
    "shot.backed": lambda s: s.is_strong,
    "shot.alone": lambda s: s.is_strong,
    "shot.outside_backed": lambda s, shots: s.is_strong and shots == outside_shots(s.me),
    "shot.outside_alone": lambda s, shots: s.is_strong and shots == outside_shots(s.me),
    "shot.double": lambda s: s.is_choice("double") and not s.is_pass,
    "shot.cash": lambda s: s.is_choice("double") and s.is_pass,
    "shot.pass": lambda s: s.is_choice("pass"),
    "advantages.all_three": lambda s, assets: doubles_on(s, assets, "race", "position", "threats"),
    "advantages.race_and_position": lambda s, assets: doubles_on(s, assets, "race", "position"),
    "advantages.race_and_threats": lambda s, assets: doubles_on(s, assets, "race", "threats"),
    "advantages.position_and_threats": lambda s, assets: doubles_on(
        s, assets, "position", "threats"
    ),
    "advantages.enough": lambda s: s.is_choice("double"),
    "advantages.pass": lambda s: s.is_choice("pass"),
    "hurdles.both": lambda s: not s.is_strong,
    "hurdles.work": lambda s: not s.is_strong,
    "hurdles.chores": lambda s: not s.is_strong,
    "hurdles.resources": lambda s: not s.is_strong,
    "hurdles.none": lambda s: s.is_choice("no_double"),
    "wait.few_losers": lambda s, losers: s.is_choice("no_double") and 0 < losers <= 20,
    "wait.no_losers": lambda s: s.is_choice("no_double"),
    "wait.no_edge": lambda s: s.is_choice("no_double") and s.wins < 57,
    "wait.hopeless": lambda s: s.is_choice("no_double") and s.wins < 2,
    "wait.can_go_wrong": lambda s: s.is_choice("no_double"),
    "take.plenty_of_play": lambda s: s.is_choice("take"),
    "too_good.with_assets": lambda s: s.is_choice("too_good"),
    "too_good.gammons": lambda s: s.is_choice("too_good"),
    "too_good.no_hurry": lambda s: s.is_choice("too_good") and s.wins > 95,
    "too_good.sum": lambda s, gammons, losses: (
        s.is_choice("too_good")
        and near(gammons, s.gammons)
        and near(losses, s.losses)
        and gammons > 2 * losses
    ),
    "too_good.for_the_match": lambda s: s.is_choice("too_good") and s.wins_match,
    "too_good.later": lambda s: s.is_choice("too_good"),
    "chances.hopeless": lambda s: s.is_choice("no_double") and s.wins < 2,
    "chances.underdog": lambda s: s.is_choice("no_double") and s.wins < 50,
    "chances.even": lambda s: s.is_choice("no_double") and 46 < s.wins < 54,
    "chances.favourite": lambda s: s.is_choice("no_double") and s.wins > 50,
    "chances.wins": lambda s, count: s.is_choice("double") and near(count, s.wins),
    "chances.gammons": lambda s: s.is_choice("double"),
    "chances.should_take": lambda s: not s.is_pass,
    "chances.should_pass": lambda s: s.is_pass,
    "chances.easy_take": lambda s: s.is_choice("take") and s.losses > s.take_point + 9,
    "chances.take": lambda s, count: s.is_choice("take") and near(count, s.losses),
    "chances.pass": lambda s, count: s.is_choice("pass") and near(count, s.losses),
    "outlook.wins": lambda s, count: near(count, s.losses),
    "outlook.gammons": lambda s, count: near(count, s.losses) and not s.wins_match,
    "market.many": lambda s, losers: s.is_choice("double") and not s.is_pass and losers > 20,
    "ownership.keep": lambda s: s.is_choice("no_double") and s.is_redouble and not s.is_dead,
    "sum.plain": lambda s, base, wins: (
        adds_up(s, base, base, wins) and s.gammons < s.its_gammons + 3
    ),
    "sum.with_gammons": lambda s, base, needed, wins, **given: adds_up(
        s, base, needed, wins, given["lost"], given["won"]
    ),
    "sum.at_the_score": lambda s, wins, **given: (
        near(wins, s.losses)
        and wins != given["needed"]
        and (wins > given["needed"]) == s.is_choice("take")
    ),
    "sum.pays_for_gammons": lambda s, wins, **given: (
        s.is_choice("take") and near(wins, s.losses) and wins > given["needed"]
    ),
    "sum.gammons_tip_it": lambda s, wins, **given: (
        (s.is_choice("pass") and near(wins, s.losses) and wins >= given["needed"])
        and not s.wins_match
    ),
    "sum.gammons_clinch_it": lambda s: (
        s.is_choice("pass")
        and not s.wins_match
        and (s.gammons - s.its_gammons) / 2 > s.take_point - s.losses > 0
    ),
    "jacoby.cash": lambda s: s.is_choice("double") and s.is_jacoby and s.is_pass,
    "jacoby.activate": lambda s: s.is_choice("double") and s.is_jacoby,
    "free.post_crawford": lambda s: s.is_choice("double") and s.its_away == s.cube == 1,
    "free.redouble": lambda s: s.is_choice("double") and s.is_free and s.is_redouble,
    "free.no_hurry": lambda s: s.is_choice("no_double") and s.is_free,
    "free.drop": lambda s, count: (
        post_crawford(s, "pass", True) and count == s.my_away / 2 == ceil((s.my_away - 1) / 2)
    ),
    "free.keep_drop": lambda s: post_crawford(s, "take", True) and s.losses > 49,
    "free.no_drop": lambda s, count: (
        post_crawford(s, "take", False) and count == ceil((s.my_away - 2) / 2)
    ),
    "score.for_the_match": lambda s: s.is_choice("double") and s.is_dead and s.wins_match,
    "score.last_game": lambda s: s.is_choice("pass") and s.is_dead and s.wins_match,
    "score.dead_double": lambda s: s.is_choice("double") and s.is_dead and not s.wins_match,
    "score.dead_pass": lambda s: s.is_choice("pass") and s.is_dead and not s.wins_match,
    "score.trailer_doubles": lambda s, more, fewer: trailing(s, "double", more, fewer),
    "score.trailer_gammons": lambda s, more, fewer: trailing(s, "double", more, fewer),
    "score.leader_passes": lambda s, more, fewer: trailing(s, "pass", more, fewer),
    "score.leader_gammons": lambda s, more, fewer: trailing(s, "pass", more, fewer),
    "score.early_double": lambda s: s.is_choice("double") and s.take_point > 27,
    "score.early_pass": lambda s, wins, **given: (
        s.is_choice("pass") and near(wins, s.losses) and max(wins, 25) < given["needed"]
    ),
    "score.gammon_for_the_match": lambda s: s.is_strong and s.my_away == 4 * s.cube,
    "score.comes_back": lambda s, points: (
        s.is_choice("no_double") and s.wins_match and not s.is_dead and points == 4 * s.cube
    ),
    "score.take_and_redouble": lambda s, points: (
        s.is_choice("take") and s.wins_match and not s.is_dead and points == 4 * s.cube
    ),
    "score.gammon_wins_already": lambda s: s.is_choice("no_double") and s.wins_match and s.is_dead,
    "score.no_gammons": lambda s: s.is_choice("take") and s.wins_match,
    "score.leader_waits": lambda s, more, fewer: leading(s, "no_double", more, fewer),
    "score.trailer_takes": lambda s, more, fewer: leading(s, "take", more, fewer),
    "score.easy_take": lambda s: not s.is_strong and s.take_point < 23,
}
"""What each sentence claims beyond its `FIGURES`, its phrases and the sentences inside it."""
