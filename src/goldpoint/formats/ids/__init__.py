"""This package reads and writes the position IDs that other programs use."""
