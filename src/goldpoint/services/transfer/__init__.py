"""This package imports and exports match files and backups."""
