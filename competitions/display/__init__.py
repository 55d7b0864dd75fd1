"""What the clubs' pages say. Nothing here runs a query."""
