"""This package turns data into sentences. Each language has a folder; see `sources`."""
