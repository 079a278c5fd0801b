"""This package holds the rules of backgammon, as pure functions over frozen values."""
