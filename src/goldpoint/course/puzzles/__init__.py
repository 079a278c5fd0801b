"""This package holds the rated puzzles, each with its answer stored."""
