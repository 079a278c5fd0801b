"""The recounts of `counts/risk.py`, and boards written from what each count means."""

RECOUNTS = {}
MEANINGS = {}
