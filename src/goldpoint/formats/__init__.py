"""This package reads and writes position IDs and match files."""
