from dataclasses import asdict
from functools import cache
from operator import sub

from verifier.audit import scorer
from verifier.models import Audit


@cache
def _rest():
    first = scorer.examine(0)
    counts = {
        kind: [known - found for known, found in zip(table, getattr(first, kind), strict=True)]
        for kind, table in scorer.KNOWN.items()
    }
    three_card = map(sub, scorer.KNOWN_THREE_CARD, first.three_card)
    return scorer.Findings(**counts, problems=[], three_card=list(three_card))


def nearly_done():
    """An audit that lacks only shard 0, and passes only if that finds what it finds today."""
    audit = Audit.objects.create()
    nothing = scorer.Findings([0] * 30, [0] * 30, [], [0] * 30)
    for number in range(1, scorer.SHARDS):
        findings = asdict(_rest() if number == 1 else nothing)
        audit.shards.create(number=number, findings=findings, games=0, game_problems=[])
    return audit
