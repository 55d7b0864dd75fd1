"""Getting better: the guided game, single hands, the counter, positions, reviews and drills."""
