"""The public, stateless API."""
