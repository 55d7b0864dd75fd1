"""Each player's record of a counted hand, and of their own count of it."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from django.db.models import Q

from accounts_anon.models import Player
from games.engine.cards import codes
from games.engine.errors import WrongPhase
from games.engine.events import CountEnded, Laid, Shown, Turned
from games.engine.items import points_of
from games.match.errors import Repeated
from games.models import Attempt, HandRecord
from games.services.tables import Table

NINETEEN = 19  # which no hand scores, and players say for nothing


def write(table: Table) -> None:
    hand = table.match.hands[-1]
    attempts = Attempt.objects.filter(game=table.game)
    is_replay = table.match.solo and attempts.filter(first=False).exists()
    for seat in table.seats:
        if seat.player is None or seat.player.deleted:
            continue
        mine = [event for event in hand.state.events if event.seat == seat.index]
        shows = {e.crib: points_of(e.items) for e in mine if isinstance(e, Shown) and e.counted}
        covered = any(move.by for move in hand.moves if move.seat == seat.index)
        HandRecord.objects.create(
            player=seat.player,
            game=table.game,
            number=hand.number,
            on_record=not (is_replay or covered),
            pegged=sum(
                points_of(e.items) for e in mine if isinstance(e, Turned | Laid | CountEnded)
            ),
            hand=shows.get(False),
            crib=shows.get(True),
            self_count=seat.player.self_count,
        )
        if table.match.solo:
            attempts.update(discard=" ".join(codes(sorted(hand.state.discards[seat.index]))))


def own_count(table: Table, seat: int | None) -> HandRecord | None:
    """The record of the count on the table, if this seat's player counts it themselves."""
    player = table.seats[seat].player if seat is not None else None
    return own_counts(player, [table]).get(table.game.id) if player else None


def own_counts(player: Player, tables: Iterable[Table]) -> dict[str, HandRecord]:
    """The same for each of a player's tables, by game, in one query at most."""
    shows = [
        Q(game=table.game, number=len(table.match.hands))
        for table in tables
        if player.self_count and table.match.hands and table.match.hands[-1].is_counted
    ]
    records = player.hand_records.filter(reduce(or_, shows), self_count=True) if shows else []
    return {record.game_id: record for record in records}


def has_a_show_to_count(table: Table, seat: int) -> bool:
    record = own_count(table, seat)
    return record is not None and _is_unsaid(record)


def say_total(table: Table, seat: int, number: int, total: int, *, crib: bool) -> None:
    record = own_count(table, seat)
    if not record or record.number != number or (record.crib if crib else record.hand) is None:
        raise WrongPhase("There is nothing for you to count just now.")
    field = "crib_said" if crib else "hand_said"
    if getattr(record, field) is not None:
        raise Repeated("You have already counted that.")
    means_none = total == NINETEEN and not (record.crib if crib else record.hand)
    setattr(record, field, 0 if means_none else total)
    record.save(update_fields=[field])
    if table.seats[seat].still_counting and not _is_unsaid(record):
        table.seats[seat].still_counting = False
        table.seats[seat].save()
    table.changed = True


def _is_unsaid(record: HandRecord) -> bool:
    shows = ((record.hand, record.hand_said), (record.crib, record.crib_said))
    return any(points is not None and said is None for points, said in shows)
