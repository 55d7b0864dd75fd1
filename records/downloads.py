"""All of a player's finished games, to take away."""

from collections import defaultdict
from collections.abc import Iterator

from django.core.paginator import Paginator
from django.db.models import F, Q

from accounts_anon.models import Player
from games.engine.rules import RULES
from games.gamelog.bundle import Logged
from games.models import LogEntry, Review, Seat
from games.players.game_lists import all_finished
from games.store.given_away import GAMES_AT_A_TIME, GivenAway, add_up
from web.cells import as_a_cell

RECEIPTS_A_FILE = 50

_HEADINGS = (
    "Ended (UTC)", "Form", "Muggins", "Kind", "Against", "With", "Result", "How",
    "Your score", "Their score", "Skunks", "Assisted", "Rating change",
    "Given away in discards", "Given away in pegging", "Address", "Reviewed",
)  # fmt: skip


def rows(player: Player, origin: str) -> Iterator[list[object]]:
    """Oldest first. Of two other sides, their score is the higher."""
    yield [*_HEADINGS]
    add_up(Review.objects.filter(game__seats__in=Seat.objects.of(player)))
    seats = all_finished(player).annotate(
        has_a_review=Q(game__review__isnull=False), totals=F("game__review__given_away")
    )
    for seat in seats.reverse().iterator(chunk_size=GAMES_AT_A_TIME):
        yield _row(seat, GivenAway(*seat.totals[_side(seat)]) if seat.totals else None, origin)


def _row(seat: Seat, costs: GivenAway | None, origin: str) -> list[object]:
    game, rules = seat.game, RULES[seat.game.rules]
    others = [each for each in game.seats.all() if each.index != seat.index]
    partners = [each for each in others if each.index in rules.seats_of(_side(seat))]
    rivals = [each for each in others if each not in partners]
    figures = (getattr(seat, "change", None), *(costs or (None, None)))
    return [
        f"{game.ended_at:%Y-%m-%d %H:%M}",
        game.rules,
        "yes" * game.muggins,
        game.format,
        *(as_a_cell(" and ".join(map(str, each))) for each in (rivals, partners)),
        _result(seat),
        "resigned" if seat.resigned else game.get_reason_display().removesuffix(" at 61"),
        seat.score,
        max(each.score for each in rivals),
        game.skunks,
        "yes" * game.assisted,
        *("" if figure is None else round(figure, 2) for figure in figures),
        origin + game.get_absolute_url(),
        _reviewed(seat, costs),
    ]


def _reviewed(seat: Seat, costs: GivenAway | None) -> str:
    """Why its points given away are blank."""
    if costs:
        return "yes"
    if getattr(seat, "has_a_review", False):
        return "not yet: open the game's review, then download this again"
    return "no: this game has no review"


def in_files(player: Player) -> "Paginator[Seat]":
    """Oldest first, so that a file which is full never changes."""
    return Paginator(all_finished(player).order_by("game__ended_at", "game"), RECEIPTS_A_FILE)


def logs_of(seats: list[Seat], origin: str) -> list[Logged]:
    entries = defaultdict(list)
    log = LogEntry.objects.filter(game__in=[seat.game_id for seat in seats])
    for row in log.values_list("game", "act", "seat", "value", "by"):
        entries[row[0]].append(row[1:])
    return [
        Logged(
            file_name=f"{game.ended_at:%Y-%m-%d}-{game.id}.json",
            form=game.rules,
            entries=entries[game.id],
            players=[str(each) for each in game.seats.all()],
            address=origin + game.get_absolute_url(),
        )
        for game in (seat.game for seat in seats)
    ]


def _side(seat: Seat) -> int:
    return RULES[seat.game.rules].side_of(seat.index)


def _result(seat: Seat) -> str:
    if getattr(seat, "void", False):
        return "void"
    if seat.game.winner is None and not seat.resigned:
        return "unfinished"
    return "won" if seat.game.winner == _side(seat) and not seat.resigned else "lost"
