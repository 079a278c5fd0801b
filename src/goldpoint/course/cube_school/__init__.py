"""The sums behind the cube: take points, gammon prices, race counts and calibration."""
