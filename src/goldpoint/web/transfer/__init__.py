"""This package imports and exports files."""
