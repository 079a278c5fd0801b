"""A learner's own reviews, closer looks and removals, and the editions that findings record."""

import sqlalchemy as sa
from alembic import op

revision = "12"
down_revision = "11"

_INTO_JOBS = (
    "INSERT INTO jobs (subject, game_id, kind, learner_id, progress, failures, requested_at)"
)
_IS_PLAYER = (
    "(learners.id = matches.learner_id "
    "OR learners.id IN (SELECT learner_id FROM seats WHERE match_id = matches.id))"
)


def upgrade() -> None:
    op.add_column("verdicts", sa.Column("problem", sa.String))
    op.create_index("ix_verdicts_problem", "verdicts", ["problem"])
    _add_closer_looks()
    _give_each_player_a_review()
    _extend_cards()
    _part_inquiries_from_games()
    op.execute("DELETE FROM jobs WHERE kind IN ('regroup_game', 'regroup_card')")


def _add_closer_looks() -> None:
    op.create_table(
        "closer_looks",
        _reference("closer_looks", "learner_id", "learners"),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("findings", sa.JSON, nullable=False),
        sa.Column("evaluator", sa.String, nullable=False),
        sa.Column("depth", sa.Integer, nullable=False),
        sa.Column("found_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "problem", name="pk_closer_looks"),
    )
    # Telling a finished inquiry from a stopped one takes the coach, so it is left to a job.
    op.execute(
        f"{_INTO_JOBS} SELECT 'inquiry ' || id, NULL, 'remake', learner_id, 0, 0, started_at "
        "FROM inquiries WHERE learner_id IN (SELECT id FROM learners)"
    )


def _give_each_player_a_review() -> None:
    # SQLite cannot change a primary key.
    op.execute("CREATE TABLE earlier_reviews AS SELECT game_id, summary, luck FROM reviews")
    op.drop_table("reviews")
    op.create_table(
        "reviews",
        _reference("reviews", "game_id", "games"),
        _reference("reviews", "learner_id", "learners"),
        sa.Column("summary", sa.JSON),
        sa.Column("luck", sa.JSON),
        sa.Column("checksum", sa.String),
        sa.Column("edition", sa.String),
        sa.PrimaryKeyConstraint("game_id", "learner_id", name="pk_reviews"),
    )
    op.create_index("ix_reviews_edition", "reviews", ["learner_id", "edition"])
    # The joins leave out any row whose owner is lost, which would fail the whole migration.
    players = (
        "JOIN games ON games.id = game_id JOIN matches ON matches.id = games.match_id "
        f"JOIN learners ON {_IS_PLAYER}"
    )
    op.execute(
        "INSERT INTO reviews (game_id, learner_id, summary, luck) "
        f"SELECT game_id, learners.id, summary, luck FROM earlier_reviews {players}"
    )
    op.drop_table("earlier_reviews")
    op.execute(
        f"{_INTO_JOBS} SELECT subject, game_id, kind, learners.id, 0, 0, requested_at "
        f"FROM jobs {players} WHERE kind = 'review' AND NOT EXISTS (SELECT 1 FROM jobs AS own "
        "WHERE own.subject = jobs.subject AND own.kind = 'review' AND own.learner_id = learners.id)"
    )


def _extend_cards() -> None:
    for column in (
        sa.Column("played", sa.JSON, nullable=False, server_default="[]"),
        sa.Column("is_cleared", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("edition", sa.String, nullable=False, server_default=""),
    ):
        op.add_column("cards", column)
    op.drop_index("ix_cards_due_by_idea", "cards")
    by_idea = ["learner_id", "idea", "due_at", "name", "scheduled_at", "is_cleared"]
    op.create_index("ix_cards_due_by_idea", "cards", by_idea)
    op.create_table(
        "removed_cards",
        _reference("removed_cards", "learner_id", "learners"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("removed_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "name", name="pk_removed_cards"),
    )


def _part_inquiries_from_games() -> None:
    kept = "id, learner_id, question, findings, started_at"
    op.execute(f"CREATE TABLE earlier_inquiries AS SELECT {kept} FROM inquiries")
    op.drop_table("inquiries")
    op.create_table(
        "inquiries",
        sa.Column("id", sa.String, nullable=False),
        _reference("inquiries", "learner_id", "learners"),
        sa.Column("question", sa.JSON, nullable=False),
        sa.Column("findings", sa.JSON, nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_inquiries"),
    )
    op.create_index("ix_inquiries_learner_id", "inquiries", ["learner_id"])
    op.execute(
        f"INSERT INTO inquiries ({kept}) SELECT {kept} FROM earlier_inquiries "
        "WHERE learner_id IN (SELECT id FROM learners)"
    )
    op.drop_table("earlier_inquiries")


def _reference(table: str, column: str, target: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
    return sa.Column(column, sa.String, key, nullable=False)
