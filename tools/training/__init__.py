"""This package trains the engine's networks, by the method in docs/maintainers/engine.md."""
