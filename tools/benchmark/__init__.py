"""Goldpoint's speed and memory, each beside its target."""
