"""The guided first game: its format, its chosen deals, and what it teaches when."""
