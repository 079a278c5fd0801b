"""This package stores cards, and a learner's answers and days of practice."""
