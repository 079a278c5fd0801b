"""This package holds the teaching material, as data."""
