"""A game on a screen: its page, its sockets, its talk and its watchers."""
