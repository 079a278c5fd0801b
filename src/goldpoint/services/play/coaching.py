"""The coach gives hints and answers in a game, and verdicts that are stored with it."""

from dataclasses import dataclass, replace

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.coach.play_reasons.rivals import close_rival, rival
from goldpoint.coach.reviews.review import is_cube_decision
from goldpoint.engine.protocol import CubeValues
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import parse_play
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.comparing import ComparedPlays, compare_plays
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.learners import NOBODY
from goldpoint.services.play.advice import (
    Advice,
    ComparedReplies,
    CubeAdvice,
    ExaminedPlay,
    Occasion,
    PlayAdvice,
    Silence,
)
from goldpoint.services.play.habits import Habits
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.remarks import matters, remark
from goldpoint.services.play.verdicts import VerdictKeeper
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.threads import in_thread


@dataclass(frozen=True)
class Coaching:
    """`Coaching` advises on a game's choices. Asking about the one at hand marks it as hinted."""

    log: GameLog
    assessor: Assessor
    keeper: VerdictKeeper
    habits: Habits

    @property
    def advisor(self) -> Advisor:
        return self.assessor.advisor

    async def advice(
        self,
        learner: str,
        game_id: str,
        seq: int,
        notation: str | None = None,
        in_full: bool = False,
    ) -> Advice:
        """Explain a choice at `seq`: the play named, else the choice made, else the best one."""
        viewed = await in_thread(self._consulted, learner, game_id, seq)
        viewed = replace(viewed, is_brief=False) if in_full else viewed
        occasion = _asked_about(viewed, seq)
        if cube := await self._cube_advice(occasion, viewed, seq):
            return cube._replace(viewed=viewed)
        examined = await self._examined(viewed, seq, notation)
        foil = None if examined.verdict.grade.is_error else rival(examined.assessment)
        if viewed.is_brief:
            return await remark(occasion, examined, foil, self.advisor)
        said = await self._comment(examined, foil)
        broken = _broken(examined, said)
        times_today = await in_thread(self.habits.times_today, viewed, seq, broken) if broken else 0
        return PlayAdvice(occasion, examined, said, times_today)

    async def replies(self, learner: str, game_id: str, seq: int, notation: str) -> ComparedReplies:
        viewed = await in_thread(self._consulted, learner, game_id, seq)
        examined = await self._examined(viewed, seq, notation)
        verdict = examined.verdict
        after_play = await self.advisor.replies(verdict.play.result, verdict.stakes)
        after_best = await self.advisor.replies(verdict.best.result, verdict.stakes)
        return ComparedReplies(_asked_about(viewed, seq), examined, after_play, after_best)

    async def compare(
        self, learner: str, game_id: str, seq: int, notation: str, against: str | None
    ) -> tuple[ExaminedPlay, ComparedPlays]:
        """Explain why one of two plays of the roll at `seq` is the better."""
        viewed = await in_thread(self._consulted, learner, game_id, seq)
        examined = await self._examined(viewed, seq)
        voice = examined.viewed.viewer.voice(examined.side)
        compared = await compare_plays(examined.assessment, notation, against, self.advisor, voice)
        return examined, compared

    async def verdict(self, viewed: ViewedGame, seq: int) -> Advice:
        """Work out what the coach says, unasked, of the choice that was made at `seq`."""
        if cube := await self._cube_advice(Occasion.VERDICT, viewed, seq):
            return cube
        examined = await self._examined(viewed, seq)
        paused = examined.viewed.paused_turn
        occasion = Occasion.NUDGE if paused and paused.seq == seq else Occasion.VERDICT
        if not matters(occasion, examined):
            return Silence(occasion, seq, examined.side)
        # A best play gets its principle only if it was not plain to see, and was found alone.
        needs_foil = not (examined.had_help or examined.verdict.grade.is_error)
        foil = close_rival(examined.assessment) if needs_foil else None
        if viewed.is_brief:
            return await remark(occasion, examined, foil, self.advisor)
        # A nudge shows nothing of the better play, so it does not wait for the twin board.
        said = await self._comment(examined, foil, has_what_if=occasion is not Occasion.NUDGE)
        if principle := _broken(examined, said):
            await in_thread(self.habits.record, viewed, seq, examined.side, principle)
            times_today = await in_thread(self.habits.times_today, viewed, seq, principle)
            return PlayAdvice(occasion, examined, said, times_today)
        is_worth_saying = said and (said.principle or examined.verdict.grade.is_error)
        return PlayAdvice(occasion, examined, said if is_worth_saying else None)

    async def with_verdict(self, viewed: ViewedGame, choice: Turn | CubeTurn) -> ViewedGame:
        """Return the game with a verdict on a choice, made and stored now if it has none."""
        if choice.seq in viewed.game.judged:
            return viewed
        if isinstance(choice, CubeTurn):
            return await in_thread(self._keep, viewed, choice, await self.advisor.cube_turn(choice))
        leading = await self.advisor.assessment(choice.position, choice.roll, choice.stakes)
        assessment = await self.advisor.including(leading, choice.play)
        return await in_thread(self._keep, viewed, choice, assessment)

    def _keep(
        self, viewed: ViewedGame, choice: Turn | CubeTurn, found: Assessment | CubeValues
    ) -> ViewedGame:
        """Store a choice's assessment, and read the game again."""
        self.keeper.keep(viewed.game, {choice: found})
        judged = self.log.view(viewed.viewer.learner, viewed.game.id)
        if choice.seq not in judged.game.judged:
            # The game was corrected meanwhile.
            raise NotFoundError("not_found.turn")
        return judged

    def _consulted(self, learner: str, game_id: str, seq: int) -> ViewedGame:
        """Read a game for advice on the choice at `seq`.

        Raises `IllegalError` if its player may not ask.
        """
        viewed = self.log.view(learner, game_id)
        if viewed.is_coach_barred:
            raise IllegalError("illegal_action.coach_is_off")
        if viewed.would_help_unseen(seq):
            raise IllegalError("illegal_action.hint_on_your_turn")
        return viewed

    async def _examined(
        self, viewed: ViewedGame, seq: int, notation: str | None = None
    ) -> ExaminedPlay:
        record, now = viewed.game.record, viewed.game.record.game
        if seq == record.seq and now.roll:
            turn, side = None, now.turn
            assessment = await self.assessor.roll(_whose(viewed), Problem.in_game(now))
            await in_thread(self.log.mark_hinted, viewed.game, seq)
        else:
            turn = viewed.game.turn(seq)
            viewed = await self.with_verdict(viewed, turn)
            side, assessment = turn.side, viewed.game.assessment(seq)
        play = turn.play if turn else assessment.best
        if notation is not None:
            play = parse_play(assessment.position, assessment.roll, notation)
        if turn and play.result == turn.play.result:
            return ExaminedPlay(viewed, seq, side, assessment, viewed.game.verdicts[seq], turn)
        assessment = await self.advisor.including(assessment, play)
        return ExaminedPlay(viewed, seq, side, assessment, assessment.verdict(play), None)

    async def _comment(
        self, examined: ExaminedPlay, foil: Verdict | None, has_what_if: bool = True
    ) -> Comment | None:
        """Explain why the play is an error or, if it is the best, why it beats `foil`."""
        verdict, voice = examined.verdict, examined.viewed.viewer.voice(examined.side)
        if verdict.grade.is_error:
            return await self.advisor.comment(
                verdict, replace(voice, worse=examined.name), has_what_if
            )
        if foil and verdict.play == verdict.best and not verdict.book:
            named = replace(voice, better=examined.name or Message.of("simple_name.this"))
            return await self.advisor.comment(foil, named, has_what_if=False)
        return None

    async def _cube_advice(
        self, occasion: Occasion, viewed: ViewedGame, seq: int
    ) -> CubeAdvice | None:
        """Grade and explain the choice at `seq`. Returns None unless it is one with the cube."""
        advice = await self._graded_cube(occasion, viewed, seq)
        if advice is None:
            return None
        verdict, is_unasked = advice.verdict, occasion is Occasion.VERDICT
        is_slight = verdict.grade.is_error and verdict.grade is not Grade.BLUNDER
        is_plain_roll = verdict.action is None and not verdict.grade.is_error
        if is_unasked and (is_plain_roll or (viewed.is_brief and is_slight)):
            return advice
        said = await self.advisor.cube_comment(verdict, viewed.viewer.voice(verdict.game.turn))
        if not (verdict.grade.is_error and is_cube_decision(verdict)):
            return advice._replace(comment=said)
        if is_unasked:
            await in_thread(self.habits.record, viewed, seq, verdict.game.actor, said.principle.id)
        times_today = await in_thread(self.habits.times_today, viewed, seq, said.principle.id)
        return advice._replace(comment=said, times_today=times_today)

    async def _graded_cube(
        self, occasion: Occasion, viewed: ViewedGame, seq: int
    ) -> CubeAdvice | None:
        """Grade the choice at `seq`, with no comment. Returns None unless it is the cube's."""
        game, now = viewed.game, viewed.game.record.game
        if seq == game.record.seq and (now.may_double or now.phase is Phase.DOUBLED):
            await in_thread(self.log.mark_hinted, game, seq)
            advised = CubeVerdict.advised(
                now, await self.assessor.cube(_whose(viewed), Problem.in_game(now))
            )
            return CubeAdvice(occasion, viewed, seq, advised)
        choice = next((each for each in game.record.cube_turns if each.seq == seq), None)
        if choice is None:
            return None
        viewed = await self.with_verdict(viewed, choice)
        return CubeAdvice(occasion, viewed, seq, viewed.game.cube_verdicts[seq])


def _broken(examined: ExaminedPlay, said: Comment | None) -> str | None:
    """Return the id of the principle that a play broke, if it was made and is an error."""
    is_error_made = examined.turn is not None and examined.verdict.grade.is_error
    return said.principle.id if is_error_made and said and said.principle else None


def _asked_about(viewed: ViewedGame, seq: int) -> Occasion:
    return Occasion.HINT if seq == viewed.game.record.seq else Occasion.ANSWER


def _whose(viewed: ViewedGame) -> str:
    """Return the learner whose deeper searches and rollouts the advice in a game goes by."""
    return viewed.viewer.learner if viewed.game.takes_closer_looks else NOBODY
