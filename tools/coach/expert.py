"""Compare the coach's principles for plays with an expert's, and fit the ranker to them.

python -m tools.coach.expert FOLDER applies [PRINCIPLE...]   how often each applies, and where
python -m tools.coach.expert FOLDER read PRINCIPLE...        the expert's cases, with boards
python -m tools.coach.expert FOLDER validate                 cross-validates the ranker
python -m tools.coach.expert FOLDER fit                      fits and stores it
python -m tools.coach.expert FOLDER held-out                 measures the coach as it stands
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from goldpoint.coach.play_reasons.choosing import claims, ranker_input
from goldpoint.coach.play_reasons.reasons import explain
from goldpoint.coach.principles import principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.text_board import diagram, stakes_and_cube
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message
from goldpoint.rules.side_names import BLACK
from goldpoint.words.phrases import YOU, notation
from harness.sparring import engine
from tools.coach import ranking
from tools.coach.expert_cases import AnnotatedPlay, annotated, expert_cases, ordinary_cases, share
from tools.coach.ranking import Example


def _print_applying(plays: list[AnnotatedPlay], names: list[str]) -> None:
    wanted = [each for each in principles().values() if not names or each.id in names]
    pairs = [Pair.of(each.verdict) for each in plays]
    applying = [{each.id for each in wanted if each.case_for(pair)} for pair in pairs]
    print("| Principle | The expert gives it | It applies there | It applies in all |")
    for name in (each.id for each in wanted):
        own = [
            name in found
            for play, found in zip(plays, applying, strict=True)
            if name in play.principles
        ]
        print(
            f"| {name} | {len(own)} | {sum(own)} | {share([name in each for each in applying])} |"
        )
    covered = [
        found.intersection(play.principles) for play, found in zip(plays, applying, strict=True)
    ]
    print(f"One of the expert's applies in {share(covered)}.")
    print(f"On average {sum(map(len, applying)) / len(plays):.1f} apply.")


def _print_case(play: AnnotatedPlay, name: str) -> None:
    case, verdict, pair = play.case, play.verdict, Pair.of(play.verdict)
    print(f"\n{case['position']} {case['roll']}: {case['better']}, not {case['worse']}")
    print(
        diagram(verdict.position),
        stakes_and_cube(verdict.stakes) if verdict.stakes.cube else "",
        sep="\n",
    )
    print(f"{pair.kind}; loses {verdict.loss}; {case['principles']}: {case['idea']}")
    applying = principles()[name].case_for(pair) if name in principles() else None
    voice = Voice(YOU, BLACK, notation(case["better"]), notation(case["worse"]))
    print("  ", sentence(Message(applying.key), pair, voice) if applying else "DOES NOT APPLY")


def _examples(plays: list[AnnotatedPlay]) -> list[Example]:
    pairs = ((Pair.of(each.verdict), each.principles) for each in plays if each.principles)
    return [Example(ranker_input(pair, claims(pair)), choices) for pair, choices in pairs]


def _print_agreement(
    title: str, said: Sequence[list[str]], wanted: Sequence[Sequence[str]]
) -> None:
    both = list(zip(said, wanted, strict=True))
    first, either = ([set(own[:most]) & set(theirs) for own, theirs in both] for most in (1, 2))
    print(f"{title}: the first reason in {share(first)}, and one of two in {share(either)}.")


def _print_held_out(plays: list[AnnotatedPlay]) -> None:
    said = [[each.principle for each in explain(play.verdict, engine()).reasons] for play in plays]
    names = [[name for name in reasons if name] for reasons in said]
    _print_agreement("Held out", names, [play.principles for play in plays])
    print(f"The engine prefers the expert's play in {share([p.verdict.loss > 0 for p in plays])}.")
    _print_applying(plays, [])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("task", choices=["applies", "read", "validate", "fit", "held-out"])
    parser.add_argument("principles", nargs="*")
    asked = parser.parse_args()
    found = expert_cases(asked.folder, "expert_plays", are_held_out=asked.task == "held-out")
    if asked.task == "read":
        for name in asked.principles:
            for case in (case for case in found if name in case["principles"]):
                _print_case(annotated(case), name)
    elif asked.task == "applies":
        _print_applying(list(map(annotated, found)), asked.principles)
    elif asked.task == "held-out":
        _print_held_out(list(map(annotated, found)))
    else:
        experts, ordinary = (
            _examples(list(map(annotated, each)))
            for each in (found, ordinary_cases("ordinary_errors"))
        )
        if asked.task == "fit":
            ranking.write("plays", ranking.fit(experts + ordinary))
            return
        said = ranking.cross_validated(experts + ordinary)
        _print_agreement("The expert", said[: len(experts)], [each.choices for each in experts])
        _print_agreement(
            "Ordinary errors", said[len(experts) :], [each.choices for each in ordinary]
        )


if __name__ == "__main__":
    main()
