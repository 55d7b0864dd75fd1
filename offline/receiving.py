"""Storing a game that was played offline, by the same steps as if it had been played here."""

from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts_anon.models import Player
from games.engine.rules import RULES
from games.lobby.starting import start
from games.models import Game, HandRecord, Seat
from games.store.changes import append, changing
from offline.device.log import OFFLINE, PLAYER
from offline.replaying import Sent, Unacceptable

LONGEST_AWAY = timedelta(days=366)  # A device's clock may be anywhere.


def is_stored(sent: Sent) -> bool:
    """Raises `Unacceptable` if its id is another game's."""
    if not (found := Game.objects.filter(pk=sent.id)).exists():
        return False
    if not found.filter(format=OFFLINE.name, log__number=1, log__value=sent.master).exists():
        raise Unacceptable("Another game has its number.")
    return True


@transaction.atomic
def store(sent: Sent, player: Player) -> None:
    """It must have been replayed. Storing it again changes nothing."""
    if not player.lock_unless_deleted():
        raise Unacceptable("Your player has just been deleted.")
    if is_stored(sent):
        return
    computers = [Seat(level=sent.level) for _ in range(1, RULES[sent.rules].seats)]
    game = Game(id=sent.id, format=OFFLINE.name, rules=sent.rules, muggins=sent.muggins)
    start(game, [Seat(player=player), *computers], master=sent.master)
    with changing(game.id) as table:
        for entry in sent.entries:
            append(table, entry)
        table.seats[PLAYER].missed_the_end = table.seats[PLAYER].still_counting = False
        table.game.ended_at = table.game.moved_at = _believable(sent.moved)
        table.game.created_at = min(_believable(sent.started), table.game.moved_at)
    _keep_their_own_counts(sent)


def _believable(milliseconds: int) -> datetime:
    now = timezone.now()
    earliest, latest = (now - LONGEST_AWAY).timestamp(), now.timestamp()
    is_likely = earliest * 1000 <= milliseconds <= latest * 1000
    return datetime.fromtimestamp(milliseconds / 1000, UTC) if is_likely else now


def _keep_their_own_counts(sent: Sent) -> None:
    """Whatever their setting is here, they counted just the hands that they counted there."""
    said = {(hand, crib): total for hand, crib, total in sent.counts if not sent.muggins}
    for record in HandRecord.objects.filter(game=sent.id):
        hand, crib = (said.get((record.number, is_crib)) for is_crib in (False, True))
        is_whole = (hand is None, crib is None) == (record.hand is None, record.crib is None)
        record.self_count = is_whole and (hand, crib) != (None, None)
        if record.self_count:
            record.hand_said, record.crib_said = hand, crib
        record.save()
