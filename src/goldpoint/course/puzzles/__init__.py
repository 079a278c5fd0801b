"""Rated puzzles, each with its answer stored."""
