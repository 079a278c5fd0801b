"""This package stores games, their logs, and who sits at them."""
