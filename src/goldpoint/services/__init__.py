"""This package holds the use cases and their transactions."""
