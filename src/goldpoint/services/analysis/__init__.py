"""This package gives advice on any position."""
