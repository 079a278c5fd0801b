"""These tables are the schema. Any change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    UniqueConstraint,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

learners = Table(
    "learners",
    metadata,
    Column("id", String, primary_key=True),
    Column("settings", JSON, nullable=False),
    # When each setting was chosen, so that a backup can tell which choice is the later.
    Column("chosen_at", JSON(none_as_null=True)),
    # In minutes east of Greenwich, as their browser last gave it.
    Column("utc_offset", Integer),
    # When they last came to a shared site, to within an hour.
    Column("seen_at", DateTime(timezone=True)),
)

# On a shared site, the hash of a browser's token, a link's code or a recovery key.
keys = Table(
    "keys",
    metadata,
    Column("digest", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), nullable=False, index=True),
    # Only a link has this.
    Column("expires_at", DateTime(timezone=True)),
    # Of a link that has been used: the hash of the token that it gave out.
    Column("follower", String),
    # Only a recovery key has this.
    Column("made_at", DateTime(timezone=True)),
)

# The phones that a personal site lets in, by the hash of each one's token.
devices = Table(
    "devices",
    metadata,
    Column("digest", String, primary_key=True),
    Column("name", String, nullable=False),
    # Where the device knows this site to be.
    Column("host", String, nullable=False),
    Column("port", Integer, nullable=False),
    Column("paired_at", DateTime(timezone=True), nullable=False),
    Column("seen_at", DateTime(timezone=True), nullable=False),
)

# A run of games with one score. Its length and the score so far are in each game's `start`.
matches = Table(
    "matches",
    metadata,
    Column("id", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("options", JSON, nullable=False),
    Column("has_cube", Boolean, nullable=False),
    Column("has_beavers", Boolean, nullable=False),
    # Of what was played in an imported match, so that it is not imported twice.
    Column("fingerprint", String),
)

# A match has two: each is a learner, a level of the computer, or only a name.
seats = Table(
    "seats",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("side", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), index=True),
    Column("level", Integer),
    Column("name", String),
)

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("start", String, nullable=False),
    Column("seed", String, nullable=False),
    Column("started_at", DateTime(timezone=True), nullable=False),
    Column("played_at", DateTime(timezone=True), nullable=False, index=True),
    # How many throws were made with another seed, which a backup did not hold.
    Column("resealed_at", Integer, nullable=False, server_default="0"),
    # `played_at` in microseconds, except that it never goes back when the clock does.
    Column("play_order", BigInteger, nullable=False, server_default="0", index=True),
    # It rises with every change to the game's rows in other tables; see `revisions.py`.
    Column("revision", BigInteger, nullable=False, server_default="0"),
    UniqueConstraint("match_id", "number"),
)

# The key is what makes a stale or repeated write change nothing.
# Here and in `verdicts`, SQLite stores the rows in the key's order (no rowid). A game's are read
# together, and in the order of writing each would lie on another page.
actions = Table(
    "actions",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("action", JSON, nullable=False),
    sqlite_with_rowid=False,
)

# The assessment of each choice, by the one search policy. Both players of a game read it.
verdicts = Table(
    "verdicts",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("verdict", JSON, nullable=False),
    Column("evaluator", String, nullable=False, server_default=""),
    # 0 where it was not recorded.
    Column("depth", Integer, nullable=False, server_default="0"),
    # The position, stakes and roll. A row from before database 12 lacks it until it is made again.
    Column("problem", String, index=True),
    sqlite_with_rowid=False,
)

# What a learner's deeper search or rollout has found. For them alone, it goes before the
# assessment in `verdicts`, in any game or card that has the same problem.
closer_looks = Table(
    "closer_looks",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("problem", String, primary_key=True),
    Column("findings", JSON, nullable=False),
    Column("evaluator", String, nullable=False),
    Column("depth", Integer, nullable=False),
    # In microseconds.
    Column("found_at", BigInteger, nullable=False),
)

# `seq` is that of the play that the hint was for.
hints = Table(
    "hints",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
)

# A chance that was let go with no action in the log: a second try at the play at `seq`, or the
# computer's double there, while it waits for its dice to be entered.
waivers = Table(
    "waivers",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
)

# Long work that is still to be done, or has been set aside.
jobs = Table(
    "jobs",
    metadata,
    # A game's id, which `game_id` repeats so that the job goes with its game; or else see `Job`.
    Column("subject", String, primary_key=True),
    Column("kind", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), index=True),
    Column("progress", Float, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("requested_at", DateTime(timezone=True), nullable=False),
    Index("ix_jobs_queue", "kind", "requested_at"),
    Index("ix_jobs_of_learner", "learner_id", "kind"),
)

# The errors that the coach has put down to a principle in live play, in order. An old row still
# keeps its error from being counted again when the game is reopened.
live_errors = Table(
    "live_errors",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
    Column("seq", Integer, nullable=False),
    Column("principle", String, nullable=False),
    Column("made_at", DateTime(timezone=True), nullable=False),
    UniqueConstraint("game_id", "seq"),
    Index("ix_live_errors_habit", "learner_id", "principle", "made_at"),
)

# Every answer in the course, in order. A practice position's `lesson` is "practice".
attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("lesson", String, nullable=False),
    Column("exercise", String, nullable=False),
    Column("is_right", Boolean, nullable=False),
)

# Each player of a game has their own, since it goes by their own closer looks.
reviews = Table(
    "reviews",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("summary", JSON(none_as_null=True)),
    Column("luck", JSON(none_as_null=True)),
    # Of the game's rows when they were found sound. While it holds, they need no replay.
    Column("checksum", String),
    # The engine and coach that made it. Empty once it is outdated; null from before database 12.
    Column("edition", String),
    # The learner's own decisions, added up for their profile, and their errors. No backup holds
    # these, so they are null until they have been made again.
    Column("sums", JSON(none_as_null=True)),
    Column("slips", JSON(none_as_null=True)),
    Index("ix_reviews_edition", "learner_id", "edition"),
)

# A mistake to drill. Its `name` is made from the position, so that one position is one card.
cards = Table(
    "cards",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("question", String, nullable=False),
    Column("idea", String, nullable=False),
    Column("schedule", JSON, nullable=False),
    Column("due_at", DateTime(timezone=True), nullable=False),
    # When it was last answered, or else made. If that is still to come, the clock was wrong.
    Column("scheduled_at", DateTime(timezone=True)),
    # The learner's wrong choices in their games, as far as they are known.
    Column("played", JSON, nullable=False, server_default="[]"),
    # None of those is a mistake any longer, so the card is kept but not asked.
    Column("is_cleared", Boolean, nullable=False, server_default=false()),
    # The engine and coach that last found `idea` and `is_cleared`. Empty once it is outdated.
    Column("edition", String, nullable=False, server_default=""),
    Index("ix_cards_due", "learner_id", "due_at", "name"),
    Index(
        "ix_cards_due_by_idea", "learner_id", "idea", "due_at", "name", "scheduled_at", "is_cleared"
    ),
    Index("ix_cards_scheduled", "learner_id", "scheduled_at"),
)

# A card that its learner has removed. Only a later game or puzzle brings it back.
removed_cards = Table(
    "removed_cards",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    # In microseconds.
    Column("removed_at", BigInteger, nullable=False),
)

# A day of the learner's own, as YYYY-MM-DD, on which they practised, and what they got done.
days = Table(
    "days",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("day", String, primary_key=True),
    Column("cards", Integer, nullable=False),
    Column("puzzles", Integer, nullable=False),
    Column("lessons", Integer, nullable=False),
    Column("games", Integer, nullable=False),
)

# Each rated answer, with the puzzle's rating before it and the learner's after it.
puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    # In microseconds, except that it never goes back when the clock does.
    Column("moment", BigInteger, primary_key=True, autoincrement=False),
    Column("day", String, nullable=False),
    Column("puzzle", String, nullable=False),
    Column("is_right", Boolean, nullable=False),
    Column("puzzle_rating", Float, nullable=False),
    Column("puzzle_doubt", Float, nullable=False),
    Column("rating", Float, nullable=False),
    Column("doubt", Float, nullable=False),
    Index("ix_puzzle_attempts_by_day", "learner_id", "day", "moment", "puzzle"),
)

# Of the puzzles that someone on this site has answered.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("puzzle", String, primary_key=True),
    Column("rating", Float, nullable=False),
    Column("doubt", Float, nullable=False),
)

# A deeper search or a rollout. While it is under way it has a job.
inquiries = Table(
    "inquiries",
    metadata,
    Column("id", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("question", JSON, nullable=False),
    Column("findings", JSON, nullable=False),
    Column("started_at", DateTime(timezone=True), nullable=False),
)

# What a learner has added to a card. It outlives the card, in case that comes back.
card_notes = Table(
    "card_notes",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("is_starred", Boolean, nullable=False),
    Column("note", String, nullable=False),
    # When the star and the note were last changed, in microseconds, or 0 if they never were.
    Column("starred_at", BigInteger, nullable=False),
    Column("noted_at", BigInteger, nullable=False, server_default="0"),
)

# Whoever has the token may read the match's finished games.
match_links = Table(
    "match_links",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("token", String, nullable=False, unique=True),
)

# A seat that waits for a friend. Whoever accepts makes it a match, which has the same id.
invitations = Table(
    "invitations",
    metadata,
    Column("id", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("options", JSON, nullable=False),
    Column("is_coached", Boolean, nullable=False),
    Column("allows_watchers", Boolean, nullable=False),
    Column("made_at", DateTime(timezone=True), nullable=False),
)

# What two learners who share a match have agreed. It goes when either leaves.
agreements = Table(
    "agreements",
    metadata,
    Column("match_id", ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("is_coached", Boolean, nullable=False),
    Column("white_allows_watchers", Boolean, nullable=False),
    Column("black_allows_watchers", Boolean, nullable=False),
    Column("rematch_id", String),
)

# An offer to resign, which stands until it is declined or the log goes past `seq`.
offers = Table(
    "offers",
    metadata,
    Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("side", String, primary_key=True),
    Column("level", Integer, primary_key=True),
    Column("is_declined", Boolean, nullable=False),
)

# When a learner began to train a leak, so that their games before and since can be compared.
trained_leaks = Table(
    "trained_leaks",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("tendency", String, primary_key=True),
    # In microseconds.
    Column("began_at", BigInteger, nullable=False),
)

# An answer in the cube school's drill. Chances are wins in 100.
cube_estimates = Table(
    "cube_estimates",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("puzzle", String, primary_key=True),
    Column("estimate", Integer, nullable=False),
    Column("truth", Float, nullable=False),
    Column("doubles", Boolean, nullable=False),
    Column("takes", Boolean, nullable=False),
    Column("is_double_right", Boolean, nullable=False),
    Column("is_take_right", Boolean, nullable=False),
    # In microseconds.
    Column("moment", BigInteger, nullable=False),
)

# A choice in Guess the move. Its `run` names the match and the side.
guesses = Table(
    "guesses",
    metadata,
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    Column("run", String, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("loss", Float, nullable=False),
    Column("players_loss", Float, nullable=False),
)

collections = Table(
    "collections",
    metadata,
    Column("id", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="CASCADE"), nullable=False, index=True),
    # Its id in backups, which a restored copy keeps.
    Column("origin", String, nullable=False),
    Column("name", String, nullable=False),
    # Whoever has it may do the collection as homework.
    Column("token", String, unique=True),
)

# A position in a collection. Its `name` is that of the card that asks the same.
saved_positions = Table(
    "saved_positions",
    metadata,
    Column("collection_id", ForeignKey("collections.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("question", String, nullable=False),
    Column("note", String, nullable=False),
    # In microseconds. Positions are in this order.
    Column("added_at", BigInteger, nullable=False),
    # As a card's, once it has been drilled.
    Column("schedule", JSON(none_as_null=True)),
)

# Someone who has begun a collection as homework. Erasing them leaves this row, with no name.
pupils = Table(
    "pupils",
    metadata,
    Column("collection_id", ForeignKey("collections.id", ondelete="CASCADE"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("learner_id", ForeignKey("learners.id", ondelete="SET NULL"), index=True),
    Column("name", String, nullable=False),
    # In microseconds.
    Column("joined_at", BigInteger, nullable=False),
)

# A pupil's first answer to a position.
homework_answers = Table(
    "homework_answers",
    metadata,
    Column("collection_id", ForeignKey("collections.id", ondelete="CASCADE"), primary_key=True),
    Column("pupil", String, primary_key=True),
    Column("position", String, primary_key=True),
    Column("choice", String, nullable=False),
    Column("is_right", Boolean, nullable=False),
)
