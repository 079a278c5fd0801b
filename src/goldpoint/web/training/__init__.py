"""This package serves the course, the drills, and a learner's own mistakes."""
