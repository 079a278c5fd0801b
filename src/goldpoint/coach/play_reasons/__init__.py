"""This package explains why one play is better than another."""
