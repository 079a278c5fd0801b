from harness.postgres import both_backends

__all__ = ["both_backends"]
