"""This package serves settings, and the pages for linking, pairing and recovering devices."""
