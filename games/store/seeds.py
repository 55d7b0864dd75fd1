"""The house's own chance. Every card that it deals follows from one of these."""

import secrets


def new_master() -> str:
    return secrets.token_hex(32)


def fresh_seed() -> str:
    """For a practice hand."""
    return secrets.token_hex(4)
