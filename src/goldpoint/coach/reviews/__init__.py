"""This package adds up the decisions of whole games and matches."""
