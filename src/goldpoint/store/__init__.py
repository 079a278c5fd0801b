"""This package holds the database's tables, migrations and queries."""
