"""Installing the site, and Web Push. It knows players, and nothing of games."""
