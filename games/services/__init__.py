"""All that reads or changes a stored game. Views, consumers and the sweeper only call these."""
