"""Turning data into sentences. The catalogue has a folder for each language; see `sources`."""
