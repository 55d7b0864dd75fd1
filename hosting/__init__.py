"""What an operator needs: the server, its sweeper, the dashboard, health, metrics and backups."""
