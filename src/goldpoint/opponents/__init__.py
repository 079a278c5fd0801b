"""This package makes the computer an opponent, at five levels."""
