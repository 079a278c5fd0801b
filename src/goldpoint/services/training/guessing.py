"""In Guess the move, a learner makes one side's choices in a stored match or an Expert's game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.plans import Plan, evident_plan
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.reviews.review import Decision
from goldpoint.coach.wording.plans import worded_plan
from goldpoint.course.exercises import CubeExercise, Exercise, StrategyExercise
from goldpoint.course.model_games import ModelChoice, model_games
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.days import note_practice
from goldpoint.services.play.reading import readable_games, seated
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.threads import in_thread
from goldpoint.services.training.marking import TO_THE_LEARNER, Marking, mark_again, prepare
from goldpoint.services.training.problems import exercise_of
from goldpoint.store.database import Database
from goldpoint.store.play import games
from goldpoint.store.training import guesses
from goldpoint.store.training.guesses import Guess
from goldpoint.words.catalogue import say
from goldpoint.words.plays import shown_play


class Run(NamedTuple):
    source: str
    """The source is a match's id, or the kind of one of the Expert's games."""
    side: Side

    @property
    def name(self) -> str:
        return guesses.run_name(self.source, self.side)

    @property
    def is_the_experts(self) -> bool:
        return self.source in model_games()


class Place(NamedTuple):
    game: int
    seq: int


class ChoicesToGuess(NamedTuple):
    """This holds one side's choices in one game."""

    number: int
    player: str
    steps: list[ModelChoice]


class GuessesSoFar(NamedTuple):
    player: str
    guesses: list[Guess]
    next_place: Place | None
    """The next place is None once every choice has been guessed."""


@dataclass(frozen=True)
class Guessing:
    """`Guessing` sets the choices of a run, and marks the guesses.

    Each method raises `NotFoundError` unless the match is the learner's, and has that choice.
    """

    database: Database
    assessor: Assessor
    clock: Callable[[], datetime]

    def standing(self, learner: str, run: Run) -> GuessesSoFar:
        with self.database.reading() as connection:
            made = guesses.of_run(connection, learner, run.name)
            done, player = {Place(each.game, each.seq) for each in made}, None
            for number, player, steps in _scripts(
                connection, learner, run, max(done, default=Place(1, 0)).game
            ):
                places = (Place(number, step.seq) for step in steps)
                if place := next((each for each in places if each not in done), None):
                    return GuessesSoFar(player, made, place)
        if player is None:
            raise NotFoundError("not_found.match_to_guess")
        return GuessesSoFar(player, made, None)

    def start_again(self, learner: str, run: Run) -> None:
        with self.database.writing() as connection:
            guesses.clear(connection, learner, run.name)

    async def open(self, learner: str, run: Run, place: Place) -> tuple[Exercise, ChoicesToGuess]:
        script = await in_thread(self._script, learner, run, place)
        exercise = await in_thread(_exercise, run, script, place)
        return prepare(exercise, self.assessor.advisor), script

    async def answer(
        self,
        learner: str,
        run: Run,
        place: Place,
        moves: Sequence[tuple[int, int]],
        number: int | None,
    ) -> tuple[Marking, ChoicesToGuess]:
        """Mark a guess, and keep it if it is the first for that choice."""
        script = await in_thread(self._script, learner, run, place)
        step = step_at(script, place)
        marking = await mark_again(exercise_of(step.problem), moves, number, learner, self.assessor)
        assert marking.own
        await in_thread(self._count, learner, run, Guess(*place, marking.own.loss, step.loss))
        return marking, script

    def _script(self, learner: str, run: Run, place: Place) -> ChoicesToGuess:
        with self.database.reading() as connection:
            script = next(_scripts(connection, learner, run, place.game), None)
        if script is None or script.number != place.game:
            raise NotFoundError("not_found.moment")
        return script

    def _count(self, learner: str, run: Run, guess: Guess) -> None:
        with self.database.writing() as connection:
            guesses.add(connection, learner, run.name, guess)
            note_practice(connection, learner, self.clock())


def steps_of(record: Record, decisions: Iterable[Decision]) -> list[ModelChoice]:
    """Make a choice to guess of each decision, with the opponent's turn before it."""
    steps = []
    for each in decisions:
        before = [turn for turn in record.turns if turn.seq < each.seq][-1:]
        replies = [
            (str(turn.roll), shown_play(turn.play.steps))
            for turn in before
            if turn.side is not each.side
        ]
        problem, played = Problem.of(each.verdict).text, choice_text(each.verdict)
        reply = replies[0] if replies else None
        steps.append(
            ModelChoice(seq=each.seq, problem=problem, played=played, loss=each.loss, reply=reply)
        )
    return steps


def step_at(script: ChoicesToGuess, place: Place) -> ModelChoice:
    for step in script.steps:
        if step.seq == place.seq:
            return step
    raise NotFoundError("not_found.moment")


def _scripts(
    connection: Connection, learner: str, run: Run, first: int
) -> Iterator[ChoicesToGuess]:
    """Yield a side's choices in each finished and judged game, from the one numbered `first`.

    Each game is read only when it is wanted.
    """
    if run.is_the_experts:
        yield ChoicesToGuess(1, say(Message.of("guess.expert")), model_games()[Kind(run.source)])
        return
    ids = games.ids_in_match(connection, run.source)
    for number, game_id in enumerate(ids[first - 1 :], first):
        for game in map(seated, readable_games(connection, learner, [game_id])):
            if game.is_finished and game.is_fully_judged:
                own = (each for each in game.decisions if each.side is run.side)
                player = Viewer(learner, game.seats).short_name(run.side)
                yield ChoicesToGuess(number, player, steps_of(game.record, own))


def _exercise(run: Run, script: ChoicesToGuess, place: Place) -> StrategyExercise | CubeExercise:
    step = step_at(script, place)
    said = [say(_lead_in(step))]
    if run.is_the_experts and (plan := _new_plan(script.steps[: script.steps.index(step) + 1])):
        said.append(say(Message.of("plan.labelled", plan=worded_plan(plan, TO_THE_LEARNER).text)))
    return exercise_of(step.problem, " ".join(said))


def _lead_in(step: ModelChoice) -> Message:
    if step.reply is None:
        return Message.of("guess.your_choice")
    roll, play = step.reply
    if play:
        return Message.of("guess.after_a_play", roll=roll, play=play)
    return Message.of("guess.after_no_play", roll=roll)


def _new_plan(steps: Sequence[ModelChoice]) -> Plan | None:
    """Find the plan that the last step's board shows, unless it is the one that was last told."""
    problems = [Problem.parse(step.problem) for step in steps]
    *earlier, now = (
        evident_plan(each.position, each.stakes) if each.roll else None for each in problems
    )
    told = [plan.aim for plan in earlier if plan]
    return now if now and told[-1:] != [now.aim] else None
