"""What a turn needs twice is done once."""

from datetime import UTC, datetime

from goldpoint.coach.ideas import taught
from goldpoint.coach.play_reasons.commentary import diagnose, with_what_if
from goldpoint.coach.reviews.review import Decision
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import START, Side
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.cards import keep_cards
from goldpoint.store.play import verdicts
from goldpoint.store.training import cards
from harness.boards import LEADING
from harness.engines import WrappedEngine
from harness.loop import awaited
from harness.site import sit_down


class RecordingEngine(WrappedEngine):
    def __init__(self, engine):
        self.engine, self.called = engine, []

    def submit(self, task, *terms):
        self.called.append(task.func)
        return self.engine.submit(task, *terms)


def test_the_comment_after_a_nudge_is_the_same_and_needs_only_its_what_if(engine):
    recording, fresh = RecordingEngine(engine), Advisor(engine)
    hit = parse_play(LEADING.position, Roll(6, 1), "22/15*")
    nudged = Advisor(recording)
    error = awaited(fresh.judge(LEADING.position, Roll(6, 1), hit, LEADING.stakes))
    assert awaited(nudged.comment(error, has_what_if=False)).what_if is None
    whole = awaited(fresh.comment(error))
    assert whole.what_if
    assert awaited(nudged.comment(error)) == awaited(nudged.comment(error)) == whole
    assert recording.called == [diagnose, with_what_if]


def test_a_verdict_that_the_coach_and_the_computer_both_need_is_stored_once(services, monkeypatch):
    saving, saved = verdicts.save, []
    monkeypatch.setattr(verdicts, "save", lambda *given: saved.append(saving(*given)))
    sitting = sit_down(services, START, "31")
    sitting.move([(8, 3), (6, 1)])
    assert len(sitting.news()[-1].viewed.game.record.turns) == 2
    assert len(saved) == 1


def test_a_card_keeps_its_first_schedule_and_the_first_principle_of_todays_coach(services):
    def mistake(roll, notation, idea):
        roll = Roll.parse(roll)
        verdict = awaited(
            services.coaching.advisor.judge(START, roll, parse_play(START, roll, notation))
        )
        return Decision(0, Side.WHITE, verdict, False, idea)

    earlier, now = datetime(2026, 1, 1, tzinfo=UTC), datetime(2026, 2, 1, tzinfo=UTC)
    first, second = list(taught())[:2]
    made = [
        mistake("31", "13/9", second),
        mistake("42", "24/18", second),
        mistake("61", "24/18 6/5", first),
        mistake("61", "8/2 6/5", second),
    ]
    with services.access.database.writing() as connection:
        keep_cards(connection, PERSONAL, [mistake("31", "24/20", first)], "older", earlier, None)
        keep_cards(connection, PERSONAL, [mistake("42", "24/18", first)], "today's", earlier, None)
        keep_cards(connection, PERSONAL, made, "today's", now, None)
        stored = cards.cards_after(connection, PERSONAL, "", 10)
    assert {card.question[-3:]: (card.idea, card.due_at, card.played) for card in stored} == {
        "3-1": (second, earlier, ("24/20", "13/9")),
        "4-2": (first, earlier, ("24/18",)),
        "6-1": (first, now, ("24/18 6/5", "8/2 6/5")),
    }
