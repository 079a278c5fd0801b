"""This package opens the two kinds of database, and the folder that holds SQLite's file."""
