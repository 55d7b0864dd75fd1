"""Hard's play where five cards are dealt: each card's points, less what the reply should bring.

Any card that it hasn't seen is as likely as any other to be in a hand. Chances are whole parts of
`CERTAIN`, so that a choice is the same on every machine.
"""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from games.bots.observation import Observation
from games.engine.cards import PACK, Card, Cards, total_value, without
from games.engine.items import points_of
from games.engine.pegging import COUNT_LIMIT, fitting, peg_items

CERTAIN = 1 << 20

# What the cards kept are worth later in the play, as fitted to hands played out.
_FOR_EACH_PIP_SHED = CERTAIN // 25
_FOR_EACH_VALUE_KEPT = CERTAIN // 4  # but not in a single count, where few of them get laid


@dataclass(frozen=True, slots=True)
class Outlook:
    cards: Cards  # the one to lay
    worth: int  # this side's points less an opponent's, times `CERTAIN`
    risk: float  # what an opponent's reply scores, on average


def outlooks(seen: Observation) -> list[Outlook]:
    """One for each rank that fits, best first. A card that pegs out comes before all others."""
    table = _Table.of(seen)
    needed = seen.rules.target - seen.scores[0]

    def merit(outlook: Outlook) -> tuple[bool, int, Cards]:
        wins = _points(_plain((*seen.sequence, *outlook.cards))) >= needed
        return wins, outlook.worth, outlook.cards

    by_rank = {card.rank: card for card in sorted(fitting(seen.hand, seen.sequence))}
    return sorted((table.after(card) for card in by_rank.values()), key=merit, reverse=True)


@dataclass(frozen=True, slots=True)
class _Table:
    seen: Observation
    unseen: Counter[Card]  # without their suits
    holding: dict[int, int]  # how many cards, for each other seat that may yet lay in this count

    @classmethod
    def of(cls, seen: Observation) -> "_Table":
        laid = (*seen.laid_by("me"), *seen.laid_by("them"), *seen.sequence)
        known = {*seen.hand, *seen.discarded, *laid, seen.starter}
        unseen = Counter(_plain(tuple(card for card in PACK if card not in known)))
        held = {seat: min(seen.held_by(seat), unseen.total()) for seat in range(seen.rules.seats)}
        out = {0, *seen.said_go}
        return cls(seen, unseen, {seat: n for seat, n in held.items() if n and seat not in out})

    def after(self, card: Card) -> Outlook:
        rules = self.seen.rules
        sequence, kept = _plain((*self.seen.sequence, card)), without(self.seen.hand, (card,))
        worth, risk, unanswered = CERTAIN * _points(sequence), 0, CERTAIN
        for seat in self.holding:
            is_ours = rules.side_of(seat) == 0
            for reply, chance in self._replies(seat, sequence):
                then, likely = (*sequence, reply), chance * unanswered // CERTAIN
                gain = CERTAIN * _points(then) + self._go_for(seat, then, kept)
                # Of three sides, each opponent is only half of the opposition.
                net = gain if is_ours else -gain // (rules.sides - 1)
                if seat == max(self.holding):
                    net += self._answer(then, kept)
                worth += likely * net // CERTAIN
                risk += 0 if is_ours else likely * _points(then)
            unanswered = unanswered * self._stuck(seat, sequence) // CERTAIN
        go = CERTAIN * (total_value(sequence) < COUNT_LIMIT)
        worth += unanswered * max(go, self._answer(sequence, kept)) // CERTAIN
        worth += _FOR_EACH_PIP_SHED * card.value
        if not rules.one_count:
            worth += _FOR_EACH_VALUE_KEPT * len({each.value for each in kept})
        return Outlook((card,), worth, risk / CERTAIN)

    def _replies(self, seat: int, sequence: Cards) -> list[tuple[Card, int]]:
        """Each with its chance, if they take the most points and then lay their highest card."""
        cards = fitting(tuple(self.unseen), sequence)
        replies, ruled_out, none_yet = [], 0, CERTAIN
        for card in sorted(cards, key=lambda c: (_points((*sequence, c)), c), reverse=True):
            ruled_out += self.unseen[card]
            nor_this = self._holds_none(seat, ruled_out)
            replies.append((card, none_yet - nor_this))
            none_yet = nor_this
        return replies

    def _answer(self, sequence: Cards, kept: Cards) -> int:
        """The most that one of its own cards then makes."""
        ways = ((*sequence, card) for card in _plain(fitting(kept, sequence)))
        return max((CERTAIN * _points(then) + self._go_for(0, then) for then in ways), default=0)

    def _go_for(self, seat: int, sequence: Cards, kept: Cards = ()) -> int:
        """The chance that nobody else can lay on it."""
        if total_value(sequence) == COUNT_LIMIT or fitting(kept, sequence):
            return 0
        chance = CERTAIN
        for other in self.holding:
            if other != seat:
                chance = chance * self._stuck(other, sequence) // CERTAIN
        return chance

    def _stuck(self, seat: int, sequence: Cards) -> int:
        room = COUNT_LIMIT - total_value(sequence)
        if room >= PACK[-1].value:
            return 0
        return self._holds_none(seat, sum(n for c, n in self.unseen.items() if c.value <= room))

    def _holds_none(self, seat: int, of_these: int) -> int:
        cards, held = self.unseen.total(), self.holding[seat]
        return CERTAIN * comb(cards - of_these, held) // comb(cards, held)


def _plain(cards: Cards) -> Cards:
    """Suits count for nothing in the play."""
    return tuple(Card(card.rank, 0) for card in cards)


@lru_cache(maxsize=4096)
def _points(sequence: Cards) -> int:
    return points_of(peg_items(sequence))
