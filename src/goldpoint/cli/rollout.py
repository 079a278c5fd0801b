"""The `rollout` command rolls out a position in the terminal."""

import asyncio
import json
from collections import deque
from concurrent.futures import Future

from rich.console import Console
from rich.progress import Progress

from goldpoint.coach.grading.closer_looks import CloserLook, Findings, Outcomes
from goldpoint.coach.wording.closer_looks import conclusion, how_it_was_played, valued_choices
from goldpoint.engine.machine import usable_cores
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.tasks import Engine
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.closer_looks import STEP_SECONDS, closer_look_at
from goldpoint.services.analysis.positions import read_start
from goldpoint.words.catalogue import say
from goldpoint.words.language import english, speaking

_NAME_WIDTH = 27


def print_rollout(position: str, roll: str | None, is_full: bool, as_json: bool) -> None:
    """Roll out the leading plays or, with no roll, the cube. Raises an `InputError`."""
    game = read_start(position, roll or "")
    with EngineWorkers(NeuralEvaluator, usable_cores()) as engine:
        advisor, dice = Advisor(engine), game.roll
        assessment = (
            asyncio.run(advisor.assessment(game.position, dice, game.stakes)) if dice else None
        )
        look = closer_look_at(game, "full_rollout" if is_full else "rollout", assessment)
        findings = _rolled_out(look, engine)
    said = conclusion(look, findings)
    if as_json:
        # Programs tell the cube's options by their names.
        with speaking(english()):
            found = valued_choices(look, findings)
        options = [
            {"name": name, "equity": round(equity.value, 4), "error": round(equity.error, 4)}
            for name, equity, _ in found
        ]
        reply = {
            "games": findings.games,
            "turns": look.turns,
            "options": options,
            "action": None if look.plays else look.cube_action(findings),
            "is_clear": all(margin.is_clear for margin in look.margins(findings)),
            "conclusion": said,
        }
        print(json.dumps(reply))
        return
    found = valued_choices(look, findings)
    width = max(_NAME_WIDTH, *(len(line.name) for line in found))
    for name, equity, chances in found:
        figures = Message.of(
            "rollout_command.figures",
            equity=equity.value,
            error=equity.error,
            wins=100 * chances.win,
        )
        print(f"{name:<{width}} {say(figures)}")
    print(said, how_it_was_played(look, findings))


def _rolled_out(look: CloserLook, engine: Engine) -> Findings:
    findings, asked, cores = Findings(), 0, usable_cores()
    waiting = deque[Future[Outcomes]]()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(say(Message.of("rollout_command.working")), total=1)
        while (share := look.progress(findings)) < 1:
            progress.update(bar, completed=share)
            while len(waiting) <= cores:
                waiting.append(engine.submit(look.task(asked), seconds=STEP_SECONDS))
                asked += look.games_at_a_time
            findings = findings.adding(waiting.popleft().result())
    return findings
