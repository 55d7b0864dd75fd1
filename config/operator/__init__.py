"""What the operator sees, across the apps: the admin's front page, and the health check."""
