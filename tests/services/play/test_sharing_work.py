"""What a turn needs twice is done once."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from goldpoint.coach.commentary import diagnose, with_what_if
from goldpoint.coach.ideas import OTHER, taught
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import verdicts
from goldpoint.services.review.cards import fresh_card, keep_cards
from goldpoint.store import cards


class RecordingEngine:
    def __init__(self, engine):
        self.engine, self.name, self.called = engine, engine.name, []

    def submit(self, task, *terms):
        self.called.append(task.func)
        return self.engine.submit(task, *terms)


def opening_error(advisor):
    return advisor.judge(START, Roll(3, 1), parse_play(START, Roll(3, 1), "13/9"))


def test_the_comment_after_a_nudge_is_the_same_and_needs_only_its_what_if(engine):
    recording, fresh = RecordingEngine(engine), Advisor(engine)
    nudged, error = Advisor(recording), opening_error(fresh)
    assert nudged.comment(error, has_what_if=False).what_if is None
    whole = fresh.comment(error)
    assert whole.what_if
    assert nudged.comment(error) == nudged.comment(error) == whole
    assert recording.called == [diagnose, with_what_if]


def test_a_verdict_that_several_bring_together_is_stored_once(services, monkeypatch):
    monkeypatch.setattr(verdicts, "_TOGETHER_SECONDS", 600)
    keeper, kept = verdicts.VerdictKeeper(None, None, "any"), []
    monkeypatch.setattr(keeper, "keep", lambda game, found: kept.append((game, *found)))
    error = opening_error(services.coaching.advisor)
    places = [("one", 1), ("one", 3), ("another", 1)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda place: keeper.keep_live(*place, error), places * 4))
    assert sorted(kept) == sorted(places)


def test_a_reviews_cards_keep_their_first_schedule_and_their_first_principle(services):
    earlier, now = datetime(2026, 1, 1, tzinfo=UTC), datetime(2026, 2, 1, tzinfo=UTC)
    first, second = list(taught())[:2]
    had = [fresh_card("loose", OTHER, earlier), fresh_card("grouped", first, earlier)]
    ideas = [
        ("loose", second),
        ("grouped", second),
        ("new", OTHER),
        ("new", first),
        ("new", second),
    ]
    made = [fresh_card(problem, idea, now) for problem, idea in ideas]
    with services.access.database.writing() as connection:
        keep_cards(connection, PERSONAL, had)
        keep_cards(connection, PERSONAL, made)
        stored = cards.cards_after(connection, PERSONAL, "", 10)
    assert {card.question: (card.idea, card.due_at) for card in stored} == {
        "loose": (second, earlier),
        "grouped": (first, earlier),
        "new": (first, now),
    }
