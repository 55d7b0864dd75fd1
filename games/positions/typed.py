"""A position as someone types it, who may leave out the suits, the discard and the starter."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress, product

from games.calls.speech import listed, spoken
from games.engine.cards import PACK, Cards, NotationError
from games.engine.events import Laid
from games.engine.notation import read_deal
from games.engine.notation.scanning import scan, tidy
from games.engine.pegging import COUNT_LIMIT
from games.engine.rules import STANDARD, Rules
from games.positions.position import ME, THEM, Impossible, Position
from games.positions.unsaid import Outline, Typed, check_the_pack, filled


@dataclass(frozen=True, slots=True)
class Reading:
    position: Position
    assumed: tuple[str, ...]  # sentences


def read_position(
    cards: str,
    *,
    threw: str = "",
    starter: str = "",
    play: str = "",
    me: int | None = None,
    them: int | None = None,
    dealer: bool = False,
    rules: Rules = STANDARD,
) -> Reading:
    """Raises `NotationError` or `Impossible`, with the cause.

    `cards` are those dealt, those kept, or those still held. A score that is left out is what has
    been pegged in this hand.

    >>> read_position("4 7 9 K", play="K 5", me=118, them=119).position.seen.hand
    (4C, 7D, 9H)
    """
    if rules.seats != 2:
        raise Impossible(f"a position is for two players, and {rules.name} is for {rules.seats}")
    hand, thrown, cut, laid = _hand(cards, rules), _each(threw), _each(starter), _each(play)
    _check_how_many(hand, thrown, cut, laid, rules)
    already_laid = max(rules.kept - len(hand), 0)
    if len(hand) <= rules.kept:
        hand += thrown
    check_the_pack([*hand, *cut])
    outlines = _outlines(hand, thrown, cut, laid, already_laid)
    position = _the_one(Position((), dealer, rules=rules), outlines, _goes(play))

    assumed = ["Your cards were taken to be those that you still hold."] * bool(already_laid)
    if any(each.suit is None for each in (*hand, *cut, *laid)):
        assumed.append("Cards with no suit were given one, avoiding a flush or his nob.")
    if position.thrown and not thrown:
        assumed.append(f"Your discard was taken to be {_named(position.thrown)}.")
    if position.starter and not cut:
        assumed.append(f"The starter was taken to be {_named((position.starter,))}.")
    return Reading(replace(position, scores=_scores(position, me, them)), tuple(assumed))


def _hand(text: str, rules: Rules) -> list[Typed]:
    typed = read_deal(text, rules)
    return _with_ranks(
        (
            None if card in typed.any_tens else card.rank,
            card.suit if typed.has_suit(card) else None,
        )
        for card in sorted(typed.cards)
    )


def _each(text: str) -> list[Typed]:
    return _with_ranks((card.rank, card.suit) for card in scan(tidy(text)))


def _goes(play: str) -> list[int]:
    """For each go that is written, how many cards come before it."""
    cards = scan(text := tidy(play))
    return [sum(card.end <= go.start() for card in cards) for go in re.finditer(r"\bGO\b", text)]


def _with_ranks(cards: Iterable[tuple[int | None, int | None]]) -> list[Typed]:
    found = []
    for rank, suit in cards:
        if rank is None:
            raise NotationError("the rank of a ten-card matters here; write T, J, Q or K for x")
        found.append(Typed(rank, suit))
    return found


def _check_how_many(
    hand: list[Typed], thrown: list[Typed], cut: list[Typed], laid: list[Typed], rules: Rules
) -> None:
    the_rest_are_laid = hand and 0 < rules.kept - len(hand) <= len(laid)
    if len(hand) not in (rules.dealt, rules.kept) and not the_rest_are_laid:
        raise Impossible(
            f"you have {len(hand)} there; give the {spoken(rules.dealt)} cards that you were "
            f"dealt, or the {spoken(rules.kept)} that you kept"
        )
    if len(thrown) not in (0, rules.discards):
        raise Impossible(f"a discard is {spoken(rules.discards)} cards, and that is {len(thrown)}")
    if len(cut) > 1:
        raise Impossible(f"the starter is one card, and that is {len(cut)}")
    if len(laid) >= 2 * rules.kept:
        raise Impossible(f"{len(laid)} cards laid would leave you none to choose from")
    if len(hand) == rules.dealt and not thrown and (cut or laid):
        raise Impossible("the starter and the play come after the discard; say which you threw")
    check_the_pack(laid)


def _outlines(
    hand: list[Typed], thrown: list[Typed], cut: list[Typed], laid: list[Typed], already_laid: int
) -> Iterator[Outline]:
    """Each way to share the cards laid. `hand` lacks so many of mine as are `already_laid`."""
    thrown_from = _places(thrown, hand, range(len(hand))[::-1])
    if len(thrown_from) < len(thrown):
        raise Impossible("you can only throw cards that you were dealt")
    for card, place in zip(thrown, thrown_from, strict=True):
        hand[place] = hand[place] if card.suit is None else card
    kept_first = sorted(range(len(hand)), key=thrown_from.__contains__)

    for mine in product(*([True, False] if _may_be_theirs(c, hand) else [True] for c in laid)):
        own = list(compress(laid, mine))
        whole = hand + own if already_laid else hand
        places = _places(own, whole, range(len(hand), len(whole)) if already_laid else kept_first)
        if len(places) == len(own) and already_laid in (0, len(own)):
            laid_from = [places.pop(0) if is_mine else None for is_mine in mine]
            yield Outline(whole, thrown_from, cut, laid, laid_from)


def _the_one(blank: Position, outlines: Iterable[Outline], goes: list[int]) -> Position:
    """A card laid with no suit may be either player's, and the turns nearly always say whose."""
    found, causes = [], []
    for outline in outlines:
        mine = [place is not None for place in outline.laid_from]
        unlikeness = _out_of_turn(mine, goes, dealer=blank.dealer)
        try:
            _check_the_goes(position := filled(blank, outline), goes)
        except (Impossible, NotationError) as cause:
            causes.append((unlikeness, cause))
        else:
            found.append(position)
    if len(found) > 1:
        raise NotationError("a card laid there could be yours or theirs; give the cards suits")
    if not (found or causes):
        raise Impossible("give all the cards that you kept, or only those that you still hold")
    if not found:
        raise min(causes, key=lambda each: each[0])[1]
    return found[0]


def _check_the_goes(position: Position, goes: list[int]) -> None:
    """After a go, either the count starts again or the same player lays again."""
    laid = [event for event in position.view.events if isinstance(event, Laid)]
    count_now = sum(card.value for card in position.view.sequence)
    follows = [*((each.seat, each.count - each.card.value) for each in laid), (ME, count_now)]
    for before in goes:
        seat, count = follows[before]
        if not before or (count and seat != laid[before - 1].seat):
            why = "any card would fit" if count + PACK[-1].value <= COUNT_LIMIT else "a card fitted"
            raise Impossible(f"nobody could say go at {count}, where {why}")


def _may_be_theirs(card: Typed, hand: list[Typed]) -> bool:
    return card.suit is None or card not in hand


def _out_of_turn(mine: Sequence[bool], goes: list[int], *, dealer: bool) -> list[bool]:
    """The reading that keeps to turn and turn about for longest is the one that was meant."""
    return [
        is_mine != ((number + sum(go <= number for go in goes)) % 2 == dealer)
        for number, is_mine in enumerate(mine)
    ]


def _places(wanted: list[Typed], hand: list[Typed], order: Sequence[int]) -> list[int]:
    """Where in the hand each is, of those that are."""
    found: list[int] = []
    for rank, suit in wanted:
        left = [place for place in order if place not in found and hand[place].rank == rank]
        same = [place for place in left if suit is not None and hand[place].suit == suit]
        found += (same or [place for place in left if None in (hand[place].suit, suit)])[:1]
    return found


def _scores(position: Position, me: int | None, them: int | None) -> tuple[int, ...]:
    scores, pegged = [], position.pegged()
    for seat, score, who, whose in ((ME, me, "you", "your"), (THEM, them, "they", "their")):
        if score is not None and not pegged[seat] <= score < position.rules.target:
            so_far = f"{who} have pegged {pegged[seat]} in this hand, so " * bool(pegged[seat])
            raise Impossible(
                f"{so_far}{whose} score must be from {pegged[seat]} to {position.rules.target - 1}"
            )
        scores.append(pegged[seat] if score is None else score)
    return tuple(scores)


def _named(cards: Cards) -> str:
    return listed([f"the {card.name}" for card in cards])
