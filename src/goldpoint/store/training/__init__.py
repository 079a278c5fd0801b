"""Cards, and a learner's answers and days of practice."""
