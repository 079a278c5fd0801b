"""Learners and their keys."""
