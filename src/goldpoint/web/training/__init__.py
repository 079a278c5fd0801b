"""The course, the drills, and a learner's own mistakes."""
