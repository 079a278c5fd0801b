"""Counts about shots, now and later."""
