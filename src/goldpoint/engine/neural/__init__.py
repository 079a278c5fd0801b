"""Our evaluator is three networks, a look-ahead, a model of the cube, and bear-off tables."""

import os

# Each worker has a core of its own. NumPy reads these when it is first imported.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
