"""Every number, point and condition in the coach's sentences is recounted from the boards."""

import random
import re
from itertools import count, islice

import pytest

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.commentary import comment, diagnose
from goldpoint.coach.play_reasons.what_if import twins_by
from goldpoint.coach.principles import plain_facts, principles
from goldpoint.coach.principles.edits import EDITS
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.protocol import GLANCE
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.side_names import BLACK
from goldpoint.rules.stakes import NO_CUBE
from goldpoint.words.phrases import YOU
from goldpoint.words.sources import templates
from harness import recount
from harness.phrases import joined
from harness.sparring import engine, turns
from tests.coach.all_counts import term

NAMED = Voice(YOU, BLACK, better="this play", worse="that play")
NAMES = {"mover": "you", "opponent": "Black", "own": "your", "their": "Black's"}
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
CASES = {
    case.key: case
    for cases in (
        *(principle.cases for principle in principles().values()),
        *([fact.case for fact in plain_facts(use)] for use in ("plain", "tempted", "simple")),
    )
    for case in cases
}
DEEDS = {
    "hits": lambda before, after: after.theirs[25] > before.theirs[25],
    "anchors": lambda before, after: bool(set(after.made(18)) - set(before.made(18))),
    "escapes": lambda before, after: after.checkers(19) < before.checkers(19),
    "builds": lambda before, after: len(after.made(1, 6)) > len(before.made(1, 6)),
    "enters": lambda before, after: not after.mine[25],
}


def more_and_fewer(more, fewer, measure):
    """What two opposite edits suppose of each side."""
    return {
        f"own_{more}": lambda twin, real: measure(twin) > measure(real),
        f"own_{fewer}": lambda twin, real: measure(twin) < measure(real),
        f"their_{more}": lambda twin, real: measure(twin.turned) > measure(real.turned),
        f"their_{fewer}": lambda twin, real: measure(twin.turned) < measure(real.turned),
    }


def lead(board):
    return board.turned.pips - board.pips


SUPPOSED = {
    **more_and_fewer("home_stronger", "home_weaker", lambda board: len(board.made(1, 6))),
    **more_and_fewer("attackers_more", "attackers_fewer", lambda board: board.checkers(1, 11)),
    **more_and_fewer("time_more", "time_less", lambda board: board.checkers(7, 18)),
    "their_home_blot": lambda twin, real: twin.theirs[1:7].count(1) > real.theirs[1:7].count(1),
    "race_is_led": lambda twin, real: lead(twin) >= 4 > lead(real),
    "race_is_lost": lambda twin, real: lead(twin) <= -4 < lead(real),
    "no_gammons": lambda twin, real: twin.state == real.state,
}


class Glancing:
    """The engine at its quickest, which is enough to make a verdict."""

    def evaluate(self, results, depth, stakes):
        return engine().evaluate(results, GLANCE, stakes)

    def rolls(self, position, stakes, depth=1):
        return engine().rolls(position, stakes, GLANCE)

    def play_on(self, *terms):
        return engine().play_on(*terms)


def errors(part):
    chance = random.Random(part)
    for game in count(part * 1000 + 500_000):
        for turn in turns(game):
            analysis = analyse(turn.position, turn.roll, Glancing())
            verdict = analysis.judge(chance.choice(turn.ranked[1:6]), Glancing())
            if verdict.grade.is_error:
                yield verdict


def boards(pair):
    return [recount.Board(*each) for each in (pair.better, pair.worse, pair.position)]


def at(points):
    assert points, "A sentence names no point."
    numbers = [str(point) for point in sorted(points - {25}, reverse=True)]
    named = f"your {joined(numbers)} point{'s' if len(numbers) > 1 else ''}" if numbers else ""
    return " and ".join(filter(None, ("the bar" if 25 in points else "", named)))


def phrase(number, points, form):
    if form == "at":
        return at(points)
    if form == "any":
        return at(points).replace(" and ", " or ").removesuffix("s")
    if form == "placed":
        shots = f"{number} shot{'' if number == 1 else 's'}"
        return f"{shots} on {at(points)}" if number else "no shot outside Black's home"
    assert number >= 0, "A sentence has a negative count."
    figure, word = f"{number:g}", WORDS[number] if number in range(10) else f"{number:g}"
    plain = {
        "": figure,
        "figure": figure if number else "none",
        "alone": word if number else "none",
        "rolls": f"{figure} of 36 rolls" if number else "no roll",
    }
    if form in plain:
        return plain[form]
    is_in_figures = number and form.endswith(("pip", "shot"))
    return (
        f"{figure if is_in_figures else word} {form.replace('_', ' ')}{'' if number == 1 else 's'}"
    )


def true_sentence(key, pair, plays=("this play", "that play"), **numbers):
    """The template filled in by the recount, once that has found all its conditions to hold."""
    found, names = boards(pair), NAMES | dict(zip(("better", "worse"), plays, strict=True))

    def recounted(scope, name):
        """The engine's own figures are not on the board, so they are taken as they are."""
        return pair.count(scope, name) if scope == "engine" else term(scope, name, *found)

    for condition in CASES[key].conditions if key in CASES else ():
        number, _ = recounted(condition.scope, condition.name)
        assert condition.comparison(number, condition.limit), (key, condition, pair.position)

    def filled(gap):
        name, _, form = gap[1].partition(":")
        if name.lower() in names:
            text = names[name.lower()]
            return text if name.islower() else text[0].upper() + text[1:]
        counted = (numbers[name], None) if name in numbers else recounted(*name.split("."))
        return phrase(*counted, form)

    return re.sub(r"\{(.*?)\}", filled, templates()[key])


def replies_that(deed, result, stakes):
    before = recount.Board(*result).turned
    replies = Glancing().rolls(result.flipped(), stakes.seen_by(Side.BLACK))
    for roll, reply in replies.items():
        assert tuple(reply.result) in recount.endings(before.state, (roll.high, roll.low))
    return sum(
        roll.ways * deed(before, recount.Board(*each.result)) for roll, each in replies.items()
    )


def check_reason(reason, worded, verdict, plays):
    key, numbers = reason.message.key, {}
    if key.startswith("next_roll."):
        deed = DEEDS[key.partition(".")[2]]
        results = {"many": verdict.play.result, "few": verdict.best.result}
        numbers = {name: replies_that(deed, each, verdict.stakes) for name, each in results.items()}
    if key.startswith("four_turns."):
        # These come from games played on, and not from the boards.
        numbers = reason.message.arguments
    assert worded.text == true_sentence(key, reason.pair, plays, **numbers), verdict
    if key in CASES:
        assert set(worded.points) == term(*CASES[key].marks, *boards(reason.pair))[1]


def check_what_if(supposed, worded, verdict):
    twin = supposed.twin
    best, played, start = boards(twin.pair)
    legal = recount.endings(start.state, (verdict.roll.high, verdict.roll.low))
    assert best.state != played.state
    assert {best.state, played.state} <= legal
    assert (twin.best.moves, twin.played.moves) == (verdict.best.moves, verdict.play.moves)
    assert sum(start.mine) == sum(start.theirs) == 15
    assert SUPPOSED[twin.edit](start, recount.Board(*verdict.position)), (twin, verdict)
    parts = (true_sentence(each.key, twin.pair) for each in (supposed.change, supposed.outcome))
    assert worded.text == " ".join(parts)
    high, low = Glancing().evaluate([twin.best.result, twin.played.result], 1, twin.stakes)
    assert high.equity - low.equity < min(0.02, verdict.loss / 2)
    assert ("better of the two" in worded.text) == (low.equity - high.equity >= 0.02)


def check(verdict):
    """Returns how many sentences were recounted."""
    diagnosis = diagnose(verdict, Glancing())
    (found, _, supposed), said = diagnosis, comment(diagnosis, NAMED)
    for reason, worded in zip(found.reasons, said.reasons, strict=True):
        check_reason(reason, worded, verdict, ("this play", "that play"))
    if found.merit:
        assert found.merit.pair.better == verdict.play.result
        check_reason(found.merit, said.merit, verdict, ("that play", "this play"))
    if supposed:
        check_what_if(supposed, said.what_if, verdict)
    recount.forget()
    return len(said.reasons)


@pytest.mark.parametrize("part", range(4))
@pytest.mark.full
def test_every_number_in_550_verdicts_is_true(part):
    assert sum(map(check, islice(errors(part), 550))) >= 520


def test_every_number_in_80_verdicts_is_true():
    assert sum(map(check, islice(errors(7), 80))) >= 72


@pytest.mark.full
def test_every_sentence_is_true_even_if_it_seldom_comes_first():
    wanted = dict.fromkeys(CASES, 3)
    owners = {case.key: each for each in principles().values() for case in each.cases}
    for turn in (turn for game in range(700_000, 700_500) for turn in turns(game)):
        best, *others = plays = turn.ranked[:5]
        high, *lows = engine().evaluate([play.result for play in plays], GLANCE)
        for other, low in zip(others, lows, strict=True):
            figures = low, high, True, None, NO_CUBE, GLANCE
            pair = Pair.of(Verdict(turn.position, turn.roll, other, best, *figures))
            for key in list(wanted):
                is_admitted = key not in owners or pair.kind in owners[key].kinds
                if is_admitted and CASES[key].holds(pair):
                    assert sentence(Message(key), pair, NAMED) == true_sentence(key, pair)
                    wanted[key] -= 1
            wanted = {key: left for key, left in wanted.items() if left}
            recount.forget()
        if max(wanted.values(), default=0) < 3:
            return
    pytest.fail(f"No example of {[key for key, left in wanted.items() if left == 3]}")


def deeds(pair):
    """For each play, the checkers that it hits, and the points that it makes or gives up."""
    *results, start = boards(pair)
    return [
        (each.theirs[25] - start.theirs[25], set(each.made(1, 24)) ^ set(start.made(1, 24)))
        for each in results
    ]


@pytest.mark.full
def test_each_edit_does_what_its_sentence_supposes_and_leaves_the_plays_alone():
    made = set()
    for verdict in islice(errors(9), 1500):
        pair = Pair(verdict.position, verdict.best.result, verdict.play.result)
        for edit in EDITS:
            for twin in twins_by(edit, verdict, pair):
                found = (recount.Board(*each.position) for each in (twin, verdict))
                assert SUPPOSED[edit](*found), (twin, verdict.position)
                assert deeds(twin.pair) == deeds(pair), (twin, verdict.position)
                made.add(edit)
    assert made == EDITS.keys()


def test_the_recount_catches_a_count_that_is_off_by_one(monkeypatch):
    counted = Pair._counted

    def miscounted(pair, scope, name):
        found = counted(pair, scope, name)
        return found._replace(value=found.value + 1) if scope == "worse" else found

    verdicts = list(islice(errors(8), 20))
    monkeypatch.setattr(Pair, "_counted", miscounted)
    with pytest.raises(AssertionError):
        list(map(check, verdicts))
