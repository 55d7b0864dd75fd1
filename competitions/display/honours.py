from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from competitions.honours import Honour
from competitions.models import Entrant, Member
from competitions.ranking import Standing

Tally = list[tuple[str, list[tuple[Member, int]]]]


def tallied(honours: Iterable[Honour]) -> Tally:
    """Each kind, with whoever has it and how often, the most first."""
    return [
        (kind, Counter(each.member for each in its).most_common())
        for kind, its in groupby(honours, lambda each: each.kind)
    ]


def skunks(standings: list[Standing[Entrant]]) -> Tally:
    """A night's. Partners share theirs."""
    given, taken = Counter[Member](), Counter[Member]()
    for each in standings:
        for member in each.player.members:
            given[member], taken[member] = each.totals.skunks, each.totals.skunked or 0
    both = (("Skunks for", +given), ("Skunks against", +taken))
    return [(kind, holders.most_common()) for kind, holders in both if holders]
