"""/position: any decision ranked, and played on."""
