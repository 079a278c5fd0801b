"""A transcript, played through the rules."""

from dataclasses import replace

from goldpoint.formats.ids.fields import MAX_CUBE
from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError, located
from goldpoint.formats.matches.game_replay import GameReplay, Scores
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.formats.matches.match import SIDES, Match, MatchGame
from goldpoint.formats.matches.starts import NACKGAMMON, other_start
from goldpoint.formats.matches.transcript import CubeEntry, GameTranscript, Transcript
from goldpoint.formats.text import printable
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes


def replay(transcript: Transcript) -> Match:
    """Play every game through, up to the end of the match. Raises `MatchFileError`."""
    if transcript.length > limits.MAX_MATCH_LENGTH:
        raise MatchFileError("too_large.match_length", limit=limits.MAX_MATCH_LENGTH)
    games: list[MatchGame] = []
    notes: list[Message] = []
    scores, best_before = (0, 0), 0
    for written, following in zip(transcript.games, [*transcript.games[1:], None], strict=True):
        scores = written.scores or scores
        with located(written.place):
            start = Game(stakes=_stakes(transcript, written, scores, best_before))
        replayed = GameReplay(start, transcript.budget)
        replayed.play(written.entries)
        if not games and not replayed.is_legal:
            _refuse_nackgammon(start, written, transcript.budget)
        games.append(replayed.finish(written.ending, following.scores if following else None))
        if following is None:
            break
        reached = _scores_after(games[-1])
        if _is_won(transcript.length, scores, reached, following.scores):
            count = len(transcript.games) - len(games)
            notes.append(Message.of("match_note.past_the_end", place=following.place, count=count))
            break
        if note := _contradiction(transcript.length, reached, following):
            games[-1] = replace(games[-1], notes=(*games[-1].notes, note))
        best_before, scores = max(scores), reached
    white, black = map(player_name, transcript.players)
    players = white or Side.WHITE.title(), black or Side.BLACK.title()
    return Match(players, transcript.length, tuple(games), transcript.played_on, tuple(notes))


def player_name(text: str) -> str:
    """A name as it is kept and shown."""
    return printable(text[: limits.MAX_NAME_LENGTH])


def _stakes(match: Transcript, game: GameTranscript, scores: Scores, best_before: int) -> Stakes:
    """What the players did with the cube outranks what the headers say that they might."""
    if game.cube.bit_count() != 1 or game.cube > MAX_CUBE:
        raise MatchFileError("invalid_match.cube_set_up", place=game.place)
    used = {entry.action for entry in game.entries if isinstance(entry, CubeEntry)}
    is_first_match_point = max(scores) == match.length - 1 > max(best_before, min(scores))
    return Stakes(
        Cube(game.cube) if match.has_cube or used else None,
        match.length,
        *scores,
        crawford=match.has_cube and match.crawford and is_first_match_point and not used,
        jacoby=match.has_cube and match.jacoby and not match.length,
        beavers=(match.beavers and not match.length) or CubeAction.BEAVER in used,
    )


def _refuse_nackgammon(start: Game, written: GameTranscript, budget: Budget) -> None:
    """Raises `MatchFileError` if the game is legal from Nackgammon's start."""
    budget.spend(Cost.ENTRIES, len(written.entries))
    trial = GameReplay(replace(start, position=NACKGAMMON), Budget())
    try:
        trial.play(written.entries)
    except MatchFileError:
        return
    if trial.is_legal:
        raise other_start(NACKGAMMON, written.place)


def _scores_after(game: MatchGame) -> Scores:
    white, black = (
        game.record.start.stakes.score(side) + ((game.scored or 0) if side is game.winner else 0)
        for side in SIDES
    )
    return white, black


def _is_won(length: int, before: Scores, reached: Scores, written: Scores | None) -> bool:
    """Whether the match is over. A next score line that carries it on outranks the replay."""
    if not length:
        return False
    if written and sum(written) > sum(before):
        return max(written) >= length
    return max(*reached, *(written or ())) >= length


def _contradiction(length: int, reached: Scores, following: GameTranscript) -> Message | None:
    written = following.scores
    # Some programs keep no score in unlimited play.
    if not written or written == reached or not (length or any(written)):
        return None
    return Message.of(
        "match_note.other_score",
        place=following.place,
        written="{}-{}".format(*written),
        reached="{}-{}".format(*reached),
    )
