"""Scoring positions: the evaluator protocol, our networks behind it, and the workers."""
