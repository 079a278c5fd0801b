"""Our own evaluator: three networks on NumPy, a look-ahead, a model of the cube, and bear-offs."""
