"""This module asks for a learner's decisions wherever they are shown, to find any that differ."""

from collections import defaultdict

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.reviews.match_report import side_report
from goldpoint.coach.wording.voice import TO_THE_MOVER
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.training.browsing import CardFilter
from goldpoint.services.training.marking import mark_again
from goldpoint.services.training.problems import exercise_of
from goldpoint.web.review.readers import OWNER
from harness.history import listed_games
from harness.loop import awaited

_LAST_DIGIT = 1.5e-4


def all_cards(services, learner):
    """Collect the cards that My mistakes lists, by name."""
    found, number = {}, 0
    while True:
        page = services.card_browser.page(learner, CardFilter(), number)
        found |= {card.name: card for card in page.cards}
        if not page.has_more:
            return found
        number += 1


def disagreements(services, learner, removed=()):
    """Describe each place that differs from a finished game's review, and count the decisions.

    `removed` names the cards that the learner has removed.
    """
    faults, count, own = [], 0, defaultdict(list)
    for game in listed_games(services, learner):
        status = services.reviews.status(learner, game.id)
        if not status.viewed.game.is_finished:
            continue
        faults += (f"{game.id}: {fault}" for fault in _of_the_sums(game, status))
        for decision in status.review.decisions:
            count += 1
            found = _of_a_decision(services, learner, game.id, decision)
            faults += (f"{game.id} at {decision.seq}: {fault}" for fault in found)
            if game.viewer.holds(decision.side):
                own[Problem.of(decision.verdict).card_name].append(decision)
    cards = all_cards(services, learner)
    for name, decisions in own.items():
        is_asked = name in cards and not cards[name].is_cleared
        if is_asked != (any(each.is_mistake for each in decisions) and name not in removed):
            faults.append(f"card {name} is {'' if is_asked else 'not '}asked")
    return faults + [f"card {name} is back" for name in removed if name in cards], count


def _of_the_sums(game, status):
    if not status.is_ready:
        yield "its review is stale"
    if side := game.viewer.side:
        report = side_report([(game.stakes, status.review)], side)
        decisions = (each for each in status.review.decisions if each.side is side)
        loss = sum(each.loss for each in decisions if not each.had_help)
        sums = report.whole.loss, report.checkers.loss + report.cube.loss, game.tally.loss
        if any(abs(each - loss) > _LAST_DIGIT for each in sums):
            yield f"the report and the list give {sums} for a loss of {loss}"
        if abs(sum(game.tally.by_idea.values()) - sum(report.by_kind.values())) > _LAST_DIGIT:
            yield "its principles do not add up to its errors"


def _of_a_decision(services, learner, game_id, decision):
    verdict, problem = decision.verdict, Problem.of(decision.verdict)
    step = awaited(services.steps.step(learner, game_id, decision.seq, OWNER.as_viewer))
    is_its_own = services.board.assessor.closer_look(learner, problem) is not None
    if isinstance(verdict, CubeVerdict):
        asked = _cube_verdicts(services, learner, problem, verdict, is_its_own)
        answer = _cube_answer(problem, verdict)
    else:
        asked = _play_verdicts(services, learner, problem, verdict, is_its_own)
        answer = verdict.play.moves, None
        yield from _of_the_table(step)
    for place, other in {"heading": step.verdict, **asked}.items():
        if (other.loss, other.grade) != (verdict.loss, verdict.grade):
            yield f"the {place} gives {other.loss} for a loss of {verdict.loss}"
    if answer:
        markings = {
            "retry": awaited(services.moments.answer(learner, game_id, decision.seq, *answer))
        }
        if decision.is_mistake:
            # As a card is marked, but without moving its schedule.
            card = exercise_of(problem.text)
            markings["card"] = awaited(
                mark_again(card, *answer, learner, services.mistakes.assessor)
            )
        for place, marking in markings.items():
            graded = marking.cube or marking.verdict
            if marking.is_right == verdict.grade.is_error or (
                not marking.is_right and graded.loss != verdict.loss
            ):
                yield f"the {place} differs on {choice_text(verdict)}"


def _play_verdicts(services, learner, problem, verdict, is_its_own):
    study = awaited(services.board.study(learner, problem.game, TO_THE_MOVER, verdict.play))
    on_the_board = (each.verdict for each in study.plays)
    found = {
        "board": next(each for each in on_the_board if each.play.result == verdict.play.result)
    }
    # The API keeps no state, and so knows nothing of a learner's own rollouts.
    if not is_its_own:
        judged = awaited(
            services.studies.judge(problem.identifier, str(problem.roll), choice_text(verdict))
        )
        found["API"] = judged.verdict
    return found


def _cube_verdicts(services, learner, problem, verdict, is_its_own):
    before = problem._replace(is_answer=False).game
    advice = {"board": awaited(services.board.study(learner, before, TO_THE_MOVER, None)).cube}
    if not is_its_own:
        advice["API"] = awaited(services.studies.cube(problem.identifier))
    for place, each in advice.items():
        assert each.verdict.values[:2] == verdict.values[:2], f"The {place} has other equities."
    return {
        place: CubeVerdict(verdict.game, each.verdict.values, verdict.action)
        for place, each in advice.items()
    }


def _cube_answer(problem, verdict):
    """Give a cube verdict's answer in an exercise; None for a beaver or raccoon, never offered."""
    actions = exercise_of(problem.text).actions
    return ((), actions.index(verdict.action)) if verdict.action in actions else None


def _of_the_table(step):
    equities = [step.assessment.equity(row) for row in step.table]
    if equities != sorted(equities, reverse=True):
        yield f"the table is out of order: {equities}"
    place = [row.play.result for row in step.table].index(step.verdict.play.result)
    if abs(equities[0] - equities[place] - step.verdict.loss) > _LAST_DIGIT:
        yield f"the table gives {equities[0] - equities[place]} for a loss of {step.verdict.loss}"
