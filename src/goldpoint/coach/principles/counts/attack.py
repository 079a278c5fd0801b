"""Counts about hitting and attacking."""
