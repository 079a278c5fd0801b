"""Judging plays and explaining them."""
