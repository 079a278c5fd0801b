"""This package serves the public, stateless API."""
