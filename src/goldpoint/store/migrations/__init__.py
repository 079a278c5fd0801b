"""This package holds Alembic's migration scripts. A released script is never edited."""
