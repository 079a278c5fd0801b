"""This package reads other programs' match files, and writes .mat transcripts."""
