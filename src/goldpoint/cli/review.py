"""The `review` command analyses a match file in the terminal."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import track

from goldpoint.coach.grading.choices import best_text, choice_text
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.reviews.review import Decision, GameReview, Tally, total
from goldpoint.coach.reviews.review_work import review_games
from goldpoint.coach.wording.cube import choice_name
from goldpoint.coach.wording.review import skill_and_luck, standard
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.tasks import Engine
from goldpoint.formats.matches.match import SIDES, Match, name_or_colour
from goldpoint.formats.matches.match_file import load_match
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import Side
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import require_reviewable
from goldpoint.services.analysis.problems import Problem
from goldpoint.words.catalogue import say
from goldpoint.words.language import Language, english, language, speaking
from goldpoint.words.phrases import YOU, YOUR_OPPONENT

_SHOWN = 3


def print_review(path: Path, as_json: bool, engine: Engine) -> None:
    match = load_match(path)
    require_reviewable(match)
    bar = Console(stderr=True)
    for note in match.notes:
        print(say(note), file=sys.stderr)
    begun = track(
        review_games((game.record for game in match.games), engine),
        say(Message.of("review_command.working")),
        len(match.games),
        console=bar,
        transient=True,
        disable=not bar.is_terminal,
    )
    reviews = [review.result() for review in list(begun)]
    # Programs tell the choices with the cube by their names.
    report = _report(match, reviews, Advisor(engine), english() if as_json else language())
    if as_json:
        print(json.dumps(report))
    else:
        Console(highlight=False, markup=False, emoji=False, soft_wrap=True).print(
            _in_words(report, reviews)
        )


def _totals(reviews: list[GameReview]) -> dict[Side, Tally]:
    return {side: total(review.tallies[side] for review in reviews) for side in SIDES}


def _report(
    match: Match, reviews: list[GameReview], advisor: Advisor, naming: Language
) -> dict[str, Any]:
    """Sum up each player. `naming` is the language in which choices with the cube are named."""
    tallies = _totals(reviews)
    players = []
    for name, side in zip(match.players, SIDES, strict=True):
        tally = tallies[side]
        own = [
            (number, decision)
            for number, review in enumerate(reviews, 1)
            for decision in review.decisions
            if decision.side is side
        ]
        mistakes = (pair for pair in own if pair[1].is_mistake)
        worst = sorted(mistakes, key=lambda pair: -pair[1].loss)[:_SHOWN]
        players.append(
            {
                "name": name,
                "decisions": tally.decisions,
                "pr": None if tally.rating is None else round(tally.rating, 2),
                "luck": round(tally.luck, 3),
                "mistakes": tally.mistakes,
                "summary": skill_and_luck(name_or_colour(name), tally, tallies[side.opponent]),
                "worst": [{"game": n, **_error(each, advisor, naming)} for n, each in worst],
                "choices": [{"game": n, **_choice(decision)} for n, decision in own],
            }
        )
    return {"length": match.length, "players": players}


def _choice(decision: Decision) -> dict[str, Any]:
    verdict, problem = decision.verdict, Problem.of(decision.verdict)
    return {
        "position": problem.identifier,
        "roll": problem.roll and f"{problem.roll.high}{problem.roll.low}",
        "played": choice_text(verdict),
        "best": best_text(verdict),
        "loss": verdict.loss,
        "grade": verdict.grade,
    }


def _error(decision: Decision, advisor: Advisor, naming: Language) -> dict[str, Any]:
    verdict = decision.verdict
    if isinstance(verdict, CubeVerdict):
        sides = (YOU, YOUR_OPPONENT)[:: -1 if verdict.is_answer else 1]
        with speaking(naming):
            played, best = (choice_name(verdict, each) for each in (verdict.action, verdict.best))
        why = asyncio.run(advisor.cube_comment(verdict, Voice(*sides), has_what_if=False))
        reasons = [why.reasons[0].text, why.principle.maxim]
    else:
        said = asyncio.run(advisor.comment(verdict, has_what_if=False))
        played, best = (
            f"{verdict.roll}: {format_play(verdict.play.steps)}",
            format_play(verdict.best.steps),
        )
        reasons = said.sentences
    return {"played": played, "best": best, "loss": decision.loss, "reasons": reasons}


def _in_words(report: dict[str, Any], reviews: list[GameReview]) -> str:
    lines = []
    for player, tally in zip(report["players"], _totals(reviews).values(), strict=True):
        lines.append(f"{say(_rating(player, tally))} {player['summary']}")
        for error in player["worst"]:
            loss = Message.of(
                "review_command.error",
                number=error["game"],
                played=error["played"],
                loss=error["loss"],
                best=error["best"],
            )
            lines.append(f"  {say(loss)}\n    {' '.join(error['reasons'])}")
        lines.append("")
    return "\n".join(lines).rstrip()


def _rating(player: dict[str, Any], tally: Tally) -> Message:
    name, count, luck = name_or_colour(player["name"]), tally.decisions, player["luck"]
    if player["pr"] is None:
        return Message.of("review_command.unrated", player=name, count=count, luck=luck)
    return Message.of(
        "review_command.rated",
        player=name,
        rating=player["pr"],
        standard=standard(tally),
        count=count,
        luck=luck,
    )
