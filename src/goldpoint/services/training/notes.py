"""This module merges two notes, or two copies of a card's star and note."""

from sqlalchemy import Connection

from goldpoint.services.training.rows import LONGEST_JOINED_NOTE, CardNoteRow, undamaged
from goldpoint.store.training import card_notes

_GAP = "\n\n"


def stored_note(connection: Connection, learner: str, name: str) -> CardNoteRow:
    """Read a card's star and note. They are blank if there are none, or they are damaged."""
    stored = card_notes.find(connection, learner, name) or {}
    blank = CardNoteRow(name=name, starred_at=0, noted_at=0)
    return next(undamaged(CardNoteRow, [stored]), blank)


def joined_text(own: str, other: str) -> str:
    """Add to a note the paragraphs of another that it lacks. Doing so again adds nothing."""
    if own in other:
        return other
    lacking = [paragraph for paragraph in other.split(_GAP) if paragraph not in own]
    return _GAP.join([own, *lacking])[:LONGEST_JOINED_NOTE]


def joined(own: CardNoteRow, other: CardNoteRow) -> CardNoteRow:
    """Join two copies of a card's note, keeping the text of both and a star from either.

    The result is dated so that restoring a backup of either does not undo it.
    """
    later = latest(own, other)
    is_starred, note = own.is_starred or other.is_starred, joined_text(own.note, other.note)
    return CardNoteRow(
        name=own.name,
        is_starred=is_starred,
        starred_at=later.starred_at + (is_starred != later.is_starred),
        note=note,
        noted_at=later.noted_at + (note != later.note),
    )


def latest(own: CardNoteRow, other: CardNoteRow) -> CardNoteRow:
    """Keep the star that was changed later, and the note that was edited later."""
    starred_at, is_starred = max((each.starred_at, each.is_starred) for each in (own, other))
    noted_at, note = max((each.noted_at, each.note) for each in (own, other))
    return CardNoteRow(
        name=own.name, is_starred=is_starred, starred_at=starred_at, note=note, noted_at=noted_at
    )
