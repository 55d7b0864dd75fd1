"""The lobby and the set-up page. It may know every feature."""
