"""The rules of backgammon, as pure functions over frozen values."""
