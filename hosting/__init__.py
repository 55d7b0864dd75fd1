"""What an operator needs beside the site: backups and metrics."""
