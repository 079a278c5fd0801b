"""This package reads what it can from a board without the engine."""
