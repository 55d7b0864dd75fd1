"""Count it yourself: which shows a player has yet to count, and the totals that they give."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts_anon.models import Player
from games.engine.errors import WrongPhase
from games.engine.muggins import as_meant
from games.gamelog.errors import Repeated
from games.models import HandRecord, Seat
from games.players.hand_records import counts_for_themselves
from games.signals import game_ended
from games.store.table import Table
from ratings.as_known import asked_what_is_untold


def own_count(table: Table, seat: int | None) -> HandRecord | None:
    """The record of the count on the table, if this seat's player counts it themselves."""
    player = table.seats[seat].player if seat is not None else None
    if not (player and counts_for_themselves(table, player)):  # as for most, at every move
        return None
    return own_counts(player, [table]).get(table.game.id)


def own_counts(player: Player, tables: Iterable[Table]) -> dict[str, HandRecord]:
    """The same for each of a player's tables, by game, in one query at most."""
    shows = [
        Q(game=table.game, number=len(hands))
        for table in tables
        if (hands := table.as_seen_from(table.seat_of(player)).hands)
        and hands[-1].is_counted
        and counts_for_themselves(table, player)
    ]
    records = player.hand_records.filter(reduce(or_, shows), self_count=True) if shows else []
    return {record.game_id: record for record in records}


@receiver(game_ended)
def note_who_is_still_counting(table: Table, **_: object) -> None:
    for seat in table.seats:
        record = own_count(table, seat.index)
        seat.still_counting = record is not None and _is_unsaid(record)


@receiver(asked_what_is_untold)
def games_still_being_counted(player: Player, **_: object) -> QuerySet[Seat, Any]:
    seats = player.seats.filter(still_counting=True) if player.self_count else player.seats.none()
    return seats.values("game")


def say_total(table: Table, seat: int, number: int, total: int, *, crib: bool) -> None:
    record = own_count(table, seat)
    if not record or record.number != number or (record.crib if crib else record.hand) is None:
        raise WrongPhase("There is nothing for you to count just now.")
    field = "crib_said" if crib else "hand_said"
    if getattr(record, field) is not None:
        raise Repeated("You have already counted that.")
    setattr(record, field, total if (record.crib if crib else record.hand) else as_meant(total))
    record.save(update_fields=[field])
    table.seats[seat].still_counting &= _is_unsaid(record)
    table.redraw()


def _is_unsaid(record: HandRecord) -> bool:
    shows = ((record.hand, record.hand_said), (record.crib, record.crib_said))
    return any(points is not None and said is None for points, said in shows)
