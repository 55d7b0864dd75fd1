"""Questions to practise, and a player's own mistakes brought back."""
