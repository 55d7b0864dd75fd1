"""What games leave to their players: lists, statistics, ratings, and deleting it all."""
