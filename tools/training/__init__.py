"""The trainer of the engine's networks. docs/maintainers/engine.md describes the method."""
