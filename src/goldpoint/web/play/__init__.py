"""This package serves the game page."""
