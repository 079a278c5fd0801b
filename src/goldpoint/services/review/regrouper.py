"""The jobs of finding the principles for reviews and cards that were stored without them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from goldpoint.coach.analysis import analyse
from goldpoint.coach.cube import CubeVerdict, search_cube
from goldpoint.coach.ideas import OTHER, idea_of, taught
from goldpoint.coach.review import Decision, Tally
from goldpoint.coach.rivals import rival
from goldpoint.engine.protocol import Evaluator
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.services.jobs import Job, Steps
from goldpoint.services.play.seated_game import SeatedGame, own_game
from goldpoint.services.review.cards import IS_DOUBLED, MAY_DOUBLE, card_name, regroup_card
from goldpoint.services.review.sound_cards import can_be_asked
from goldpoint.services.review.soundness import seal_if_sound, sound_game
from goldpoint.services.review.summary import Summary
from goldpoint.store import cards, learners, reviews
from goldpoint.store.database import Database
from goldpoint.store.game_rows import GameTexts, read_texts


@dataclass(frozen=True, slots=True)
class _ReviewedGame:
    game: SeatedGame
    summary: Summary
    texts: GameTexts


@dataclass(frozen=True)
class Regrouper:
    """Changes only what mistakes are grouped by: never a verdict, nor a card's schedule."""

    database: Database
    engine: Engine

    def regroup_game(self, job: Job) -> Steps:
        """Regroup a game's review and its cards by its stored verdicts, unless it is damaged."""
        with self.database.reading() as connection:
            reviewed = _reviewed_game(connection, job)
            if reviewed is None or not _lacks_principles(connection, job.learner_id, reviewed):
                return
        found = reviewed.game.decisions
        for index, decision in enumerate(found):
            if decision.verdict.grade.is_error:
                # One error to a task, so that nothing more urgent waits long for the worker.
                idea = self._ask(partial(idea_of, decision.verdict))
                found[index] = replace(decision, idea=idea)
                yield index / len(found)
        if not self._save(job, reviewed, found):
            yield from self.regroup_game(job)

    def regroup_card(self, job: Job) -> Steps:
        """Regroup a card whose game is gone, and with it the choice that was made."""
        with self.database.looking_up() as connection:
            card = cards.find_card(connection, job.learner_id, job.subject)
        if card is None or card.idea in taught() or not can_be_asked(card.question):
            return
        idea = self._ask(partial(_likely_idea, card.question))
        with self.database.writing() as connection:
            learners.lock(connection, job.learner_id)
            cards.save_idea(connection, job.learner_id, card.name, idea, unless=taught().keys())
        yield 1

    def _ask(self, task: partial[str]) -> str:
        return self.engine.submit(task, Priority.BACKGROUND).result()

    def _save(self, job: Job, reviewed: _ReviewedGame, found: list[Decision]) -> bool:
        """Stores nothing, and returns False, if the game or its review has changed meanwhile."""
        learner, game = job.learner_id, reviewed.game
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            stored = read_texts(connection, learner, game.id)
            if stored is None or stored.texts != reviewed.texts:
                return False
            for mistake in _own_mistakes(game, learner, found):
                regroup_card(connection, learner, card_name(mistake), mistake.idea)
            if game.is_fully_judged:
                summary = _regrouped(reviewed.summary, found)
                reviews.save_summary(connection, game.id, summary.model_dump(mode="json"))
        seal_if_sound(self.database, learner, game.id)
        return True


def _reviewed_game(connection: Connection, job: Job) -> _ReviewedGame | None:
    sound = sound_game(connection, job.learner_id, job.subject)
    review = reviews.find(connection, job.subject) if sound else None
    if not (sound and review):
        return None
    game = SeatedGame.of(own_game(connection, job.learner_id, job.subject))
    return _ReviewedGame(game, Summary.model_validate(review[0]), sound.texts)


def _lacks_principles(connection: Connection, learner: str, reviewed: _ReviewedGame) -> bool:
    mistakes = _own_mistakes(reviewed.game, learner, reviewed.game.decisions)
    own_cards = cards.find_cards(connection, learner, list(map(card_name, mistakes)))
    ideas = reviewed.summary.ideas | {card.idea for card in own_cards.values()}
    return not ideas <= taught().keys()


def _own_mistakes(game: SeatedGame, learner: str, found: Iterable[Decision]) -> list[Decision]:
    return [each for each in found if each.is_mistake and game.seats[each.side].learner == learner]


def _regrouped(summary: Summary, found: list[Decision]) -> Summary:
    tallies = {}
    for side, kept in summary.tallies.items():
        fresh = Tally.of((each for each in found if each.side is side), kept.luck)
        # If other choices were graded then, the groups could exceed the old total, like damage.
        is_same_loss = fresh.loss == kept.loss
        tallies[side.value] = replace(kept, by_idea=fresh.by_idea) if is_same_loss else fresh
    return summary.model_copy(update=tallies)


def _likely_idea(problem: str, evaluator: Evaluator) -> str:
    """The principle that the likeliest wrong answer to a card's problem breaks."""
    identifier, asked = problem.split()
    game = parse_id(identifier)
    if asked in (MAY_DOUBLE, IS_DOUBLED):
        worse = _wrong_cube_choice(game, asked, evaluator)
        return idea_of(worse, evaluator) if worse.grade.is_error else OTHER
    foil = rival(analyse(game.position, Roll.parse(asked), evaluator, game.movers_stakes))
    return idea_of(foil, evaluator) if foil else OTHER


def _wrong_cube_choice(game: Game, asked: str, evaluator: Evaluator) -> CubeVerdict:
    values = search_cube(game.position, game.movers_stakes, evaluator=evaluator)
    choices: tuple[CubeAction | None, ...] = (None, CubeAction.DOUBLE)
    if asked == IS_DOUBLED:
        game, choices = game.after(CubeAction.DOUBLE), (CubeAction.TAKE, CubeAction.PASS)
    return max((CubeVerdict(game, values, each) for each in choices), key=lambda each: each.loss)
