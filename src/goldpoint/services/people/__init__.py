"""Learners, their settings and their devices."""
