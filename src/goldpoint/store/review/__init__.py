"""This package stores reviews and closer looks, and lists past games."""
