"""These benchmarks measure Goldpoint's speed and memory against their targets."""
