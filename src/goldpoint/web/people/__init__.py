"""Settings, and a shared site's devices."""
