"""/count: any hand counted, and any discard ranked."""
