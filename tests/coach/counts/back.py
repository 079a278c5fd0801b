"""The recounts of `counts/back.py`, and boards written from what each count means."""

RECOUNTS = {}
MEANINGS = {}
