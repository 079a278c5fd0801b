"""This package looks after learners, their settings and their devices."""
