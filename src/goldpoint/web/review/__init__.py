"""This package serves reviews, past games and progress."""
