"""Teaching material, as data."""
