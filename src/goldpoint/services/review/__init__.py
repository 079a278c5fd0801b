"""Finished games, and what they show."""
