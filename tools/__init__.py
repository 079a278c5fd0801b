"""These scripts fit, measure and document Goldpoint. Run each as `python -m tools.NAME`."""
