"""What the clubs' pages say."""
