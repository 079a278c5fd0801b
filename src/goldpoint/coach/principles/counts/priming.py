"""Counts about points, primes and timing."""
