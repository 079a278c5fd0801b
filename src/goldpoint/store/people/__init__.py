"""This package stores learners, their keys and their devices."""
