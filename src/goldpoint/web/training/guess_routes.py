"""These routes serve "Guess the move", through a stored match or a game of the Expert's."""

from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Path, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.reviews.breakdown import Sums
from goldpoint.coach.wording.choices import worded_choice
from goldpoint.coach.wording.plans import kind_meaning, kind_name
from goldpoint.course.model_games import ModelChoice, model_games
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Side
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.threads import in_thread
from goldpoint.services.training.guessing import ChoicesToGuess, Place, Run, step_at
from goldpoint.services.training.marking import Marking
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)

_Number = Annotated[int, Path(ge=0, le=10**6)]


async def _run(source: str, side: Side) -> Run:
    return Run(source, side)


async def _place(game: _Number, seq: _Number) -> Place:
    return Place(game, seq)


TheRun = Annotated[Run, Depends(_run)]
ThePlace = Annotated[Place, Depends(_place)]


@router.get("/guess", response_class=HTMLResponse)
def experts_games(page: Page) -> str:
    games = [
        (
            kind,
            kind_name(kind),
            kind_meaning(kind),
            steps,
            Problem.parse(steps[len(steps) // 2].problem),
        )
        for kind, steps in model_games().items()
    ]
    return page("training/guess.html", games=games)


@router.get("/guess/{source}/{side}")
def go_on(run: TheRun, services: UseCases, learner: Learner, page: Page) -> Response:
    player, guesses, place = services.guessing.standing(learner, run)
    if place:
        return RedirectResponse(f"{_address(run)}/{place.game}/{place.seq}", 303)
    own = Sums.total((1, Grade.of(each.loss).is_error, each.loss, each.loss**2) for each in guesses)
    players = Sums.total((1, 0, each.players_loss, 0) for each in guesses)
    context = {"run": run, "player": player, "own": own, "players": players}
    return HTMLResponse(page("training/guessed.html", **context))


@router.post("/guess/{source}/{side}")
def start_again(run: TheRun, services: UseCases, learner: Learner) -> Response:
    services.guessing.start_again(learner, run)
    return RedirectResponse(_address(run), 303)


@router.get("/guess/{source}/{side}/{game}/{seq}", response_class=HTMLResponse)
async def choice(
    run: TheRun, place: ThePlace, services: UseCases, learner: Learner, page: ExercisePage
) -> str:
    exercise, script = await services.guessing.open(learner, run, place)
    title = kind_name(Kind(run.source)) if run.is_the_experts else say(Message.of("guess.title"))
    frame = ExerciseFrame(title, _address(run), say(_tally(run, script, place)), place="/train")
    return await in_thread(page, frame, exercise)


@router.post("/app/guess/{source}/{side}/{game}/{seq}")
async def answer(
    run: TheRun, place: ThePlace, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    moves, number = wire.moves_and_choice(answer)
    marking, script = await services.guessing.answer(learner, run, place, moves, number)
    return feedback(marking, lead=say(_what_was_played(step_at(script, place), marking)))


def _address(run: Run) -> str:
    return f"/guess/{quote(run.source)}/{run.side}"


def _tally(run: Run, script: ChoicesToGuess, place: Place) -> Message:
    number, total = script.steps.index(step_at(script, place)) + 1, len(script.steps)
    if run.is_the_experts:
        return Message.of("guess.tally", number=number, total=total)
    return Message.of("guess.tally_in_a_match", game=place.game, number=number, total=total)


def _what_was_played(step: ModelChoice, marking: Marking) -> Message:
    own = marking.own
    assert own
    if isinstance(own, CubeVerdict):
        is_the_same = choice_text(own) == step.played
    else:
        is_the_same = parse_play(own.position, own.roll, step.played).result == own.play.result
    if is_the_same:
        return Message.of("guess.as_played")
    played = worded_choice(step.played)
    if Grade.of(step.loss).is_error:
        return Message.of("guess.played_worse", played=played, loss=step.loss)
    return Message.of("guess.played", played=played)
