"""This package holds the queries that backups and imported matches need."""
