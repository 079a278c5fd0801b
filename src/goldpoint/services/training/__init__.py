"""The course, and a learner's own mistakes."""
