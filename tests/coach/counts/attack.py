"""The recounts of `counts/attack.py`, and boards written from what each count means."""

RECOUNTS = {}
MEANINGS = {}
