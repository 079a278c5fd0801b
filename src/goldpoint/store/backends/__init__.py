"""The two kinds of database, and the folder that SQLite's file is in."""
