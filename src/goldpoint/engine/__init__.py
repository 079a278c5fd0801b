"""This package scores positions: it holds the evaluator protocol, our networks and the workers."""
