"""A rollout, in the terminal."""

import asyncio
import json
from collections import deque
from concurrent.futures import Future

from rich.console import Console
from rich.progress import Progress

from goldpoint.coach.grading.closer_looks import GAMES_AT_A_TIME, CloserLook, Findings, Outcomes
from goldpoint.coach.wording.closer_looks import conclusion, lines
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.tasks import Engine
from goldpoint.engine.workers import EngineWorkers, usable_workers
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.closer_looks import STEP_SECONDS, closer_look_at
from goldpoint.services.analysis.positions import read_start


def print_rollout(position: str, roll: str | None, as_json: bool) -> None:
    """Roll out the leading plays or, with no roll, the cube. Raises an `InputError`."""
    game = read_start(position, roll or "")
    with EngineWorkers(NeuralEvaluator, usable_workers()) as engine:
        advisor, dice = Advisor(engine), game.roll
        assessment = (
            asyncio.run(advisor.assessment(game.position, dice, game.stakes)) if dice else None
        )
        look = closer_look_at(game, "rollout", assessment)
        findings = _rolled_out(look, engine)
    found, said = lines(look, findings), conclusion(look, findings)
    if as_json:
        options = [
            {"name": name, "equity": round(equity.value, 4), "error": round(equity.error, 4)}
            for name, equity, _ in found
        ]
        reply = {
            "games": findings.games,
            "options": options,
            "action": None if look.plays else look.cube_action(findings),
            "is_clear": all(margin.is_clear for margin in look.margins(findings)),
            "conclusion": said,
        }
        print(json.dumps(reply))
        return
    for name, equity, chances in found:
        print(f"{name:<28}{equity.value:+.3f} +/- {equity.error:.3f}   wins {chances.win:.1%}")
    print(f"{said} Each was played out {findings.games:,} times, with the same dice.")


def _rolled_out(look: CloserLook, engine: Engine) -> Findings:
    findings, asked = Findings(), 0
    waiting = deque[Future[Outcomes]]()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Rolling out", total=1)
        while (share := look.progress(findings)) < 1:
            progress.update(bar, completed=share)
            while len(waiting) < usable_workers():
                waiting.append(engine.submit(look.task(asked), seconds=STEP_SECONDS))
                asked += GAMES_AT_A_TIME
            findings = findings.adding(waiting.popleft().result())
    return findings
