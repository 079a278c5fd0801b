"""Fitting the coach, and measuring it."""
