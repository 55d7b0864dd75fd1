"""What this app's templates use, on the pages of any app."""

from accounts_anon.identity import known_player

FILTERS = ()
GLOBALS = [known_player]
