"""Searching a choice and grading it."""
