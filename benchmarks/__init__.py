import config  # noqa: F401 - before NumPy, as at every entry point
