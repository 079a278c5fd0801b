"""This package does the cube's sums: take points, gammon prices, race counts and calibration."""
