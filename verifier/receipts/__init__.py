"""From whatever someone pasted to a verdict. It needs no database."""

import games  # noqa: F401 - which keeps this package's old names importable too
