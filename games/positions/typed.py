"""A position as someone types it, who may leave out the suits, the discard and the starter."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import compress, product

from games.calls.speech import listed, spoken
from games.engine.cards import Cards, NotationError
from games.engine.notation import read_deal
from games.engine.notation.scanning import scan, tidy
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

    `cards` are those dealt or those kept, with any that have been laid. A score that is left out
    is what has been pegged in this hand.

    >>> read_position("4 7 9 K", play="K 5", me=118, them=119).position.seen.hand
    (4C, 7D, 9H)
    """
    if rules.seats != 2:
        raise Impossible(f"a position is for two players, and {rules.name} is for {rules.seats}")
    hand, thrown, cut, laid = _hand(cards, rules), _each(threw), _each(starter), _each(play)
    _check_how_many(hand, thrown, cut, laid, rules)
    if len(hand) == rules.kept:
        hand += thrown
    check_the_pack([*hand, *cut])
    position = _the_one(Position((), dealer, rules=rules), hand, thrown, cut, laid)

    assumed = []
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
    if len(hand) not in (rules.dealt, rules.kept):
        raise Impossible(
            f"you have {len(hand)} there; give the {spoken(rules.dealt)} cards that you were "
            f"dealt, or the {spoken(rules.kept)} that you kept, with any that you have laid"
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


def _the_one(
    blank: Position, hand: list[Typed], thrown: list[Typed], cut: list[Typed], laid: list[Typed]
) -> Position:
    """A card laid with no suit may be either player's, and the turns nearly always say whose."""
    thrown_from = _places(thrown, hand, range(len(hand))[::-1])
    if len(thrown_from) < len(thrown):
        raise Impossible("you can only throw cards that you were dealt")
    for card, place in zip(thrown, thrown_from, strict=True):
        hand[place] = hand[place] if card.suit is None else card
    kept_first = sorted(range(len(hand)), key=thrown_from.__contains__)

    found, causes = [], []
    for mine in product(*([True, False] if _may_be_theirs(c, hand) else [True] for c in laid)):
        own = _places(list(compress(laid, mine)), hand, kept_first)
        if len(own) < sum(mine):
            continue
        laid_from = [own.pop(0) if is_mine else None for is_mine in mine]
        try:
            position = filled(blank, Outline(hand, thrown_from, cut, laid, laid_from))
            position.pegged()
        except (Impossible, NotationError) as cause:
            causes.append((_out_of_turn(mine, dealer=blank.dealer), cause))
        else:
            found.append(position)
    if len(found) > 1:
        raise NotationError("a card laid there could be yours or theirs; give the cards suits")
    if not found:
        raise min(causes, key=lambda each: each[0])[1]
    return found[0]


def _may_be_theirs(card: Typed, hand: list[Typed]) -> bool:
    return card.suit is None or card not in hand


def _out_of_turn(mine: Sequence[bool], *, dealer: bool) -> list[bool]:
    """The reading that keeps to turn and turn about for longest is the one that was meant."""
    return [is_mine != (number % 2 == dealer) for number, is_mine in enumerate(mine)]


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
