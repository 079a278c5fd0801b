"""This package trains a learner with the course, puzzles and their own mistakes."""
