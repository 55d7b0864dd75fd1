"""Settings, routes and entry points: what puts the apps together."""
