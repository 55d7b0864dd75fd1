"""A seat's socket: what it may say, and what it is sent."""
