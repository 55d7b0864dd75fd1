"""Playing with the same people: slow games, regulars and their invitations."""
