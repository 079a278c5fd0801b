"""What an earlier release's verdicts say of a learner is saved before they are made again.

Those releases stored a rollout only by overwriting a game's verdict, and a removal only as the lack
of a card. Nor did a card say what had been played.
"""

from sqlalchemy import Connection

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.grading.closer_looks import DEPTHS
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.reviews.review import Decision
from goldpoint.services.analysis.findings import CubeFindings, LookFindings
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.jobs import Jobs
from goldpoint.services.play.reading import find_game, seated
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.review.cards import with_played
from goldpoint.services.review.stored_looks import UNKNOWN_ENGINE, looks_so_far, outdate
from goldpoint.store.people import learners
from goldpoint.store.play import verdicts
from goldpoint.store.review import closer_looks, reviews
from goldpoint.store.training import cards, removals


def carry_over(connection: Connection, jobs: Jobs, learner: str, game_id: str) -> None:
    """Store the closer looks, removals and wrong choices that a game's old verdicts imply.

    This is done for both players, since they share the verdicts.
    """
    stored = find_game(connection, learner, game_id)
    if stored is None:
        return
    game, players = seated(stored), sorted(stored.match.players)
    for player in players:
        learners.lock(connection, player)
    made_by = verdicts.provenances(connection, game_id)
    earlier = {seq for seq, each in made_by.items() if each.is_from_an_earlier_release}
    for seq in earlier & game.judged:
        if _is_a_closer_look(game.verdicts.get(seq) or game.cube_verdicts[seq]):
            _keep_look(connection, jobs, players, game, seq)
    for player in players:
        own = (each for each in game.decisions if game.seats[each.side].learner == player)
        _keep_cards(
            connection, jobs, player, game_id, [each for each in own if each.seq in earlier]
        )


def is_a_look(depth: int, is_of_the_cube: bool) -> bool:
    """Tell whether an earlier release's verdict of that depth came from a search or a rollout."""
    # Its ordinary search of the cube was as deep as its deeper search of a play.
    return depth == DEPTHS["rollout"] or (depth == DEPTHS["search"] and not is_of_the_cube)


def _is_a_closer_look(verdict: Verdict | CubeVerdict) -> bool:
    if isinstance(verdict, CubeVerdict):
        return is_a_look(verdict.values.depth, is_of_the_cube=True)
    return is_a_look(verdict.depth, is_of_the_cube=False)


def _keep_look(
    connection: Connection, jobs: Jobs, players: list[str], game: SeatedGame, seq: int
) -> None:
    """Store an old verdict as a closer look for both players.

    Nothing is stored if either still has the finished look itself, which holds more.
    """
    problem, (depth, _) = Problem.of(game.choices_by_seq[seq]), game.findings[seq]
    for player in players:
        for each in looks_so_far(connection, player):
            is_same = each.problem.key == problem.key and DEPTHS[each.look.method] >= depth
            if is_same and each.is_finished:
                return
    findings: LookFindings | CubeFindings
    if seq in game.cube_verdicts:
        findings = CubeFindings.of(game.cube_verdicts[seq].values)
    else:
        findings = LookFindings.of_plays(game.assessment(seq).scores.values())
    look = {"problem": problem.key, "evaluator": UNKNOWN_ENGINE, "depth": depth, "found_at": 0}
    for player in players:
        if closer_looks.put(
            connection, player, look | {"findings": findings.model_dump(mode="json")}
        ):
            outdate(connection, player, problem)
            jobs.request_remaking(connection, player)


def _keep_cards(
    connection: Connection, jobs: Jobs, learner: str, game_id: str, own: list[Decision]
) -> None:
    review = reviews.find(connection, learner, game_id)
    has_made_cards = review is not None and review.edition is None
    # A closer look may have cleared a mistake after its card was made.
    for each in (each for each in own if each.is_mistake or _is_a_closer_look(each.verdict)):
        name = Problem.of(each.verdict).card_name
        if card := cards.find_card(connection, learner, name):
            card = with_played(card, [choice_text(each.verdict)])
            cards.save_findings(connection, learner, card._replace(edition=reviews.OUTDATED))
            if card.edition == jobs.edition.of_coach:
                jobs.request_remaking(connection, learner)
        elif has_made_cards and each.is_mistake:
            removals.put(connection, learner, {name: 0})
