"""The clubs' forms, by what they change."""
