"""What has been loaded, made ready for templates. Nothing here runs a query."""
