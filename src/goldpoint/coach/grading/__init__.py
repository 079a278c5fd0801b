"""This package searches a choice and grades it."""
