"""Settings, routes and entry points: what puts the apps together."""

import os

# Our matrices are small, and NumPy's helper threads would only spin on the other processes' cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
