"""This package serves the analysis board."""
