"""Which finished games a shard of the audit checks again."""

import zlib
from datetime import datetime, timedelta

from games.models import Game
from verifier.audit.scorer import SHARDS
from verifier.audit.shards import StoredGame

# Over a day, so that a run that starts late leaves no gap after the one before.
LOOKS_BACK = timedelta(hours=26)


def in_shard(number: int, until: datetime) -> list[StoredGame]:
    ended = Game.objects.filter(ended_at__range=(until - LOOKS_BACK, until), seats__index=1)
    ids = ended.values_list("pk", flat=True)
    return [_stored(pk) for pk in ids if zlib.crc32(pk.encode()) % SHARDS == number]


def _stored(game_id: str) -> StoredGame:
    game = Game.objects.get(pk=game_id)
    log = list(game.log.values_list("act", "seat", "value", "by"))
    scores = list(game.seats.values_list("score", flat=True))
    return StoredGame(game.id, game.rules, log, game.reason, game.winner, scores)
