"""Each player's record of a counted hand."""

from django.dispatch import receiver

from accounts_anon.models import Player
from games.engine.cards import codes
from games.engine.events import Claimed, CountEnded, ForLast, Laid, Shown, Turned
from games.engine.items import points_of
from games.models import Attempt, HandRecord
from games.signals import hand_counted
from games.store.table import Table


def counts_for_themselves(table: Table, player: Player) -> bool:
    """In the latest hand, and for practice. Under muggins everyone counts in earnest."""
    if table.state.rules.muggins:
        return False
    return player.self_count or table.format.coaching.asks_for_own_count(len(table.state.hands))


@receiver(hand_counted)
def write(table: Table, **_: object) -> None:
    hand = table.state.hands[-1]
    attempts = Attempt.objects.filter(game=table.game)
    is_replay = table.state.solo and attempts.filter(first=False).exists()
    for seat in table.people:
        if seat.player is None or seat.player.deleted:
            continue
        mine = [event for event in hand.state.events if event.seat == seat.index]
        shows = {e.crib: points_of(e.items) for e in mine if isinstance(e, Shown) and e.counted}
        claims = {e.crib: e.total for e in mine if isinstance(e, Claimed)}
        covered = any(move.by for move in hand.moves if move.seat == seat.index)
        HandRecord.objects.create(
            player=seat.player,
            game=table.game,
            number=hand.number,
            on_record=table.format.record.in_statistics and not (is_replay or covered),
            pegged=sum(
                points_of(e.items)
                for e in mine
                if isinstance(e, ForLast | Turned | Laid | CountEnded)
            ),
            hand=shows.get(False),
            crib=shows.get(True),
            hand_said=claims.get(False),
            crib_said=claims.get(True),
            self_count=counts_for_themselves(table, seat.player),
        )
        if table.state.solo:
            attempts.update(discard=" ".join(codes(sorted(hand.state.discards[seat.index]))))
