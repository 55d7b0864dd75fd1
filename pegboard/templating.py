"""What this app's templates use. They are included in other apps' pages, and so look things up."""

from django.http import HttpRequest

from accounts_anon.identity import visitor
from pegboard import tallies
from pegboard.tallies import Played, Tally


def board_tallies(request: HttpRequest) -> list[Tally]:
    return tallies.tallies_of(tallies.games_of(visitor(request)))


def board_games_to_confirm(request: HttpRequest) -> list[Played]:
    return tallies.to_confirm(visitor(request))


FILTERS: list[object] = []
GLOBALS = [board_games_to_confirm, board_tallies]
