"""Who belongs to a club, and what they say there."""
