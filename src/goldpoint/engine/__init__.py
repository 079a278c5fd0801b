"""Scoring positions: the evaluator protocol, its bgsage adapter and its workers."""
