"""Counts about the back checkers and the race."""
