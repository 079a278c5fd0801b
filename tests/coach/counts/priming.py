"""The recounts of `counts/priming.py`, and boards written from what each count means."""

RECOUNTS = {}
MEANINGS = {}
