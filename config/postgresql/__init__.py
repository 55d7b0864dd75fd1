"""Django's PostgreSQL backend, told how many parameters a statement can have."""
