"""The operator's dashboard, which is Django's admin."""
