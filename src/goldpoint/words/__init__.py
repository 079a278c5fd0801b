"""Turning data into sentences. The templates are in `en/`, one file for each subject."""
