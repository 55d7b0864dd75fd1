"""The review page. Its game is over, so it may show every card."""
