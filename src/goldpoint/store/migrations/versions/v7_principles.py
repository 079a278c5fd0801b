"""Jobs that regroup reviews and cards by principle; errors in live play; a learner's UTC offset."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

_INTO_JOBS = (
    "INSERT INTO jobs (subject, game_id, kind, learner_id, progress, failures, requested_at)"
)


def upgrade() -> None:
    _allow_jobs_without_a_game()
    _request_regrouping()
    _add_live_errors()
    op.add_column("learners", sa.Column("utc_offset", sa.Integer))


def _allow_jobs_without_a_game() -> None:
    # SQLite cannot change a primary key.
    op.execute("CREATE TABLE earlier_jobs AS SELECT * FROM jobs")
    op.drop_table("jobs")
    op.create_table(
        "jobs",
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        _reference("jobs", "learner_id", "learners"),
        _reference("jobs", "game_id", "games", nullable=True),
        sa.Column("progress", sa.Float, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("requested_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("subject", "kind", "learner_id", name="pk_jobs"),
    )
    op.create_index("ix_jobs_game_id", "jobs", ["game_id"])
    op.create_index("ix_jobs_queue", "jobs", ["kind", "requested_at"])
    op.create_index("ix_jobs_of_learner", "jobs", ["learner_id", "kind"])
    op.execute(
        f"{_INTO_JOBS} SELECT game_id, game_id, kind, learner_id, progress, failures, requested_at "
        "FROM earlier_jobs WHERE game_id IN (SELECT id FROM games) "
        "AND learner_id IN (SELECT id FROM learners)"
    )
    op.drop_table("earlier_jobs")


def _request_regrouping() -> None:
    """Finding a principle takes the engine, so it is left until the site is up."""
    # The joins leave out any row whose owner is lost, which would fail the whole migration.
    op.execute(
        f"{_INTO_JOBS} SELECT games.id, games.id, 'regroup_game', learners.id, 0, 0, played_at "
        "FROM reviews JOIN games ON games.id = reviews.game_id "
        "JOIN matches ON matches.id = games.match_id "
        "JOIN learners ON learners.id = matches.learner_id"
    )
    op.execute(
        f"{_INTO_JOBS} SELECT name, NULL, 'regroup_card', learners.id, 0, 0, due_at "
        "FROM cards JOIN learners ON learners.id = cards.learner_id"
    )


def _add_live_errors() -> None:
    op.create_table(
        "live_errors",
        sa.Column("id", sa.Integer, nullable=False),
        _reference("live_errors", "learner_id", "learners"),
        _reference("live_errors", "game_id", "games"),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("principle", sa.String, nullable=False),
        sa.Column("made_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_live_errors"),
        sa.UniqueConstraint("game_id", "seq", name="uq_live_errors_game_id"),
    )
    op.create_index("ix_live_errors_habit", "live_errors", ["learner_id", "principle", "made_at"])


def _reference(table: str, column: str, target: str, nullable: bool = False) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String, key, nullable=nullable)
