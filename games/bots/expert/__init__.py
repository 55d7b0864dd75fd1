"""Expert plays for the chance of winning the game. docs/expert.md describes the method."""
