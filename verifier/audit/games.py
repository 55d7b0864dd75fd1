"""Checking the day's finished games again, from their logs."""

import json
import zlib
from datetime import datetime, timedelta

from games.engine.errors import Refusal
from games.engine.rules import RULES
from games.match.receipt import receipt
from games.match.replay import replay
from games.match.state import Match
from games.models import Game
from verifier.audit.scorer import SHARDS
from verifier.receipts.verify import verify

# Over a day, so that a run that starts late leaves no gap after the one before.
LOOKS_BACK = timedelta(hours=26)


def examine(shard: int, until: datetime) -> tuple[int, list[str]]:
    """How many games are in this shard, and what is wrong with them."""
    ended = Game.objects.filter(ended_at__range=(until - LOOKS_BACK, until), seats__index=1)
    ids = [
        pk for pk in ended.values_list("pk", flat=True) if zlib.crc32(pk.encode()) % SHARDS == shard
    ]
    faults = ((pk, _fault(Game.objects.get(pk=pk))) for pk in ids)
    return len(ids), [f"game {pk}: {fault}" for pk, fault in faults if fault]


def _fault(game: Game) -> str:
    try:
        match = replay(Match(RULES[game.rules]), (row.entry for row in game.log.all()))
    except (Refusal, ValueError) as error:
        return f"its log can't be replayed ({error})"
    stored = (game.reason, game.winner, tuple(seat.score for seat in game.seats.all()))
    if not match.result or stored != (match.result.reason, match.result.winner, match.scores):
        return "its stored result is not the one that its log gives"
    report = verify(json.loads(json.dumps(receipt(match, [], ""))))
    return str(report.failures[0]) if report.failures else ""
