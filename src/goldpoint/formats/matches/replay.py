"""This module plays a whole transcript through the rules to make a `Match`."""

from dataclasses import replace

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError
from goldpoint.formats.matches.game_replay import GameReplay, Scores
from goldpoint.formats.matches.match import SIDES, UNNAMED, Match, MatchGame, name_or_colour
from goldpoint.formats.matches.starts import (
    choose_start,
    is_legal_as_nackgammon,
    read_as_nackgammon,
)
from goldpoint.formats.matches.transcript import GameTranscript, Transcript
from goldpoint.formats.text import printable
from goldpoint.rules.messages import Message


def replay(transcript: Transcript) -> Match:
    """Play every game through, up to the end of the match. Raises `MatchFileError`."""
    if transcript.length > limits.MAX_MATCH_LENGTH:
        raise MatchFileError("too_large.match_length", limit=limits.MAX_MATCH_LENGTH)
    games: list[MatchGame] = []
    notes = list(transcript.notes)
    scores, best_before = (0, 0), 0
    for written, following in zip(transcript.games, [*transcript.games[1:], None], strict=True):
        scores = written.scores or scores
        start = choose_start(transcript, written, scores, best_before)
        replayed = GameReplay(start, transcript.budget)
        replayed.play(written.entries)
        if not replayed.is_legal and is_legal_as_nackgammon(transcript, written, start):
            read_as_nackgammon(transcript)
            transcript.notes.append(Message.of("match_note.nackgammon", place=written.place))
            return replay(transcript)
        next_scores = following.scores if following else None
        games.append(replayed.finish(written.ending, next_scores, is_last=following is None))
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
    players = white or UNNAMED[0], black or UNNAMED[1]
    games[-1] = _with_any_forfeit_noted(games[-1], players)
    length, day = transcript.length, transcript.played_on
    return Match(players, length, tuple(games), day, tuple(notes), transcript.written_length)


def player_name(text: str) -> str:
    """Shorten a player's name and make it printable, for storing and showing."""
    return printable(text[: limits.MAX_NAME_LENGTH])


def _with_any_forfeit_noted(game: MatchGame, players: tuple[str, str]) -> MatchGame:
    if not game.is_forfeit:
        return game
    winner, loser = players if game.winner is SIDES[0] else players[::-1]
    note = Message.of(
        "match_note.forfeit", winner=name_or_colour(winner), loser=name_or_colour(loser)
    )
    return replace(game, notes=(*game.notes, note))


def _scores_after(game: MatchGame) -> Scores:
    white, black = (
        game.record.start.stakes.score(side) + ((game.scored or 0) if side is game.winner else 0)
        for side in SIDES
    )
    return white, black


def _is_won(length: int, before: Scores, reached: Scores, written: Scores | None) -> bool:
    """Tell whether the match is over. A next score line that has risen overrules the replay."""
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
