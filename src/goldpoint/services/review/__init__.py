"""This package reviews finished games, and reports what they show."""
