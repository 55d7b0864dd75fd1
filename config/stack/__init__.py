"""The production stack on one machine, for trying and for testing. It keeps nothing."""
