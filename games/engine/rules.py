"""All that makes one form of cribbage differ from another."""

from dataclasses import dataclass, replace

__all__ = ["RULES", "STANDARD", "Rules"]


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    seats: int
    dealt: int
    discards: int
    target: int
    skunk_lines: tuple[int, ...]
    partners: bool = False  # who sit opposite, and peg together
    pack_to_crib: int = 0  # cards
    one_count: bool = False  # the play ends at the first 31 or go
    for_last: int = 0  # what the first non-dealer pegs, to make up for the dealer's crib
    muggins: bool = False  # an option of the two-seat forms: each claims their own count

    @property
    def sides(self) -> int:
        return self.seats // 2 if self.partners else self.seats

    @property
    def kept(self) -> int:
        return self.dealt - self.discards

    @property
    def has_standard_deal(self) -> bool:
        """Six cards each to two seats, whatever the game hole."""
        return (self.seats, self.dealt) == (2, 6)

    def side_of(self, seat: int) -> int:
        """Scores and the winner are by side.

        >>> [PARTNERS.side_of(seat) for seat in range(4)]
        [0, 1, 0, 1]
        """
        return seat % self.sides

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, self.seats, self.sides))

    def after(self, seat: int) -> tuple[int, ...]:
        """Every seat in order of play, from the one after `seat` round to `seat` itself.

        >>> THREE_HANDED.after(0)
        (1, 2, 0)
        """
        return tuple((seat + step) % self.seats for step in range(1, self.seats + 1))

    def skunks(self, losing_score: int) -> int:
        """1 for a skunk, 2 for a double skunk, else 0."""
        return sum(losing_score <= line for line in self.skunk_lines)


STANDARD = Rules("standard", seats=2, dealt=6, discards=2, target=121, skunk_lines=(60, 90))
SHORT = replace(STANDARD, name="short", target=61, skunk_lines=(30,))
FIVE_CARD = replace(SHORT, name="five-card", dealt=5, one_count=True, for_last=3)
THREE_HANDED = replace(STANDARD, name="three-handed", seats=3, dealt=5, discards=1, pack_to_crib=1)
PARTNERS = replace(STANDARD, name="partners", seats=4, dealt=5, discards=1, partners=True)

RULES = {rules.name: rules for rules in (STANDARD, SHORT, FIVE_CARD, THREE_HANDED, PARTNERS)}


class UnknownForm(ValueError):
    """The message names the forms that there are."""


def form_named(name: str) -> Rules:
    """
    >>> form_named(" Five card").name
    'five-card'
    """
    tidy = "-".join(name.lower().replace("_", " ").split())
    if tidy not in RULES:
        raise UnknownForm(f"{name!r:.30} is not a form; the forms are {', '.join(RULES)}")
    return RULES[tidy]
