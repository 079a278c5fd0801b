"""This package runs games, and the coach's part in them."""
