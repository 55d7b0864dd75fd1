"""The kinds of opponent that Expert reckons with, where six cards are dealt.

For most of a game it expects three, as version 2 does throughout:

- 40% watch the race: they look ahead as version 1's search would, and try to peg out first;
- 30% lay for the most net points, now and to come;
- 30% are greedy, and count points to come at an eighth of their worth.

Expecting only the first beats version 1 by as much, but gives ground to simpler players. Near the
end, it expects half of its opponents to watch the stakes, as `sampling.pegging` has learned to.

Version 1's one style counts points to come at half their worth, and never watches the score.
"""

from typing import Literal, NamedTuple


class Style(NamedTuple):
    """One way to peg."""

    share: float  # of opponents, before any card is laid
    discount: int  # points to come count for this many times less than points now
    temperature: float  # in points: a card worse by this much is laid about a third as often
    watches: Literal["points", "the race", "the stakes"] = "points"


class Opponents(NamedTuple):
    styles: tuple[Style, ...]
    least_chance: float = 0  # hands less likely than this are sampled, to keep the search quick
    discard_to_win: float = 0  # the share of them who do, near the end


STEADY = Style(share=1, discount=2, temperature=0.35)

OF_VERSION_1 = Opponents((STEADY,))
OF_VERSION_2 = Opponents(
    (
        Style(share=0.4, discount=1, temperature=0.15, watches="the race"),
        Style(share=0.3, discount=1, temperature=0.25),
        Style(share=0.3, discount=8, temperature=0.35),
    ),
    least_chance=1 / 2000,
    discard_to_win=0.75,
)
NEAR_THE_END = OF_VERSION_2._replace(
    styles=(
        Style(share=0.5, discount=1, temperature=1, watches="the stakes"),
        Style(share=0.2, discount=1, temperature=0.3, watches="the race"),
        Style(share=0.15, discount=1, temperature=0.25),
        Style(share=0.15, discount=8, temperature=0.35),
    )
)
