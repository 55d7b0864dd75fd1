"""What a process needs, whatever its games: threads, children, broadcasts and rates."""
