"""This script runs migrations on the connection that `store.schema` hands to Alembic."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
