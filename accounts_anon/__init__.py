"""The anonymous player: a cookie, a name and some preferences."""
