"""Whether a cost grows faster than its input: each is timed at its usual size, and at ten times."""
