"""Advice on any position."""
