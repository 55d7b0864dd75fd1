"""What runs on the player's own device. None of it imports Django or pydantic."""
