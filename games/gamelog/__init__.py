"""A whole game as a pure function of its log: seats, seeds, hands and the result."""
