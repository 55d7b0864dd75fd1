"""Practice and daily hands, each of which is a game one hand long."""
