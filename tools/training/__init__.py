"""The trainer of the engine's networks. docs/networks.md describes the method."""
