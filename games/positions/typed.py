"""A position as someone types it, who may leave out the suits, the discard and the starter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress, product

from games.calls.speech import listed, spoken
from games.engine.cards import PACK, Cards, NotationError
from games.engine.events import Laid
from games.engine.notation import read_deal, read_few, read_starter, read_whole_play
from games.engine.notation.agreeing import agreed_dealer, agreed_scores
from games.engine.notation.filling import check_the_pack
from games.engine.notation.matching import places_of, refuse_an_unsure_discard
from games.engine.notation.typed import Typed
from games.engine.pegging import COUNT_LIMIT
from games.engine.rules import STANDARD, Rules
from games.engine.state import opening_scores
from games.positions.position import ME, OTHER_SEATS, Impossible, Position
from games.positions.reading import Cases, Reading
from games.positions.unsaid import Outline, each_starter, filled, shown_with_the_starter


def read_position(
    cards: str,
    *,
    threw: str = "",
    starter: str = "",
    play: str = "",
    me: int | None = None,
    them: int | None = None,
    third: int | None = None,
    dealer: bool | None = None,
    deals: str = "",
    rules: Rules = STANDARD,
) -> Reading:
    """Raises `NotationError` or `Impossible`, with the cause.

    `cards` are those dealt, those kept, or those still held. A score that is left out is what has
    been pegged in this hand. The words round the cards may give the scores, and say who deals.
    Of three players, `them` is the score on the left and `third` that on the right. With three or
    four, `deals` is which of the `OTHER_SEATS` does, unless `dealer`.

    >>> read_position("4C 7D 9H KS", play="K 5 (15-2)", me=118, them=119).position.seen.hand
    (4C, 7D, 9H)
    """
    fields = [read_deal(cards, rules), read_few(threw, rules), read_starter(starter, rules)]
    fields.append(played := read_whole_play(play))
    i_deal, (me, them) = bool(agreed_dealer(fields, dealer)), agreed_scores(fields, me, them)
    hand, thrown, cut, laid = (field.as_typed() for field in fields)
    if fields[0].marked:
        cut = _the_same_starter(hand.pop(), cut)
    hand.sort(key=lambda card: (card.rank, card.suit or 0))
    _check_how_many(hand, thrown, cut, laid, rules)
    already_laid = max(rules.kept - len(hand), 0)
    if len(hand) <= rules.kept:
        hand += thrown
    else:
        refuse_an_unsure_discard(thrown, hand)
    check_the_pack([*hand, *cut])
    blank = Position((), i_deal, rules=rules)
    if rules.seats > 2:
        blank = replace(blank, goes=played.goes)
        blank = replace(blank, deals=_other_seat(deals, rules)) if deals and not i_deal else blank
    outlines = _outlines(hand, thrown, cut, laid, already_laid)
    outline, position = _the_one(blank, outlines, played.goes)
    position = replace(position, scores=_scores(position, me, them, third))

    assumed = ["Your cards were taken to be those that you still hold."] * bool(already_laid)
    if rules.for_last and position.scores == position.pegged():
        both = zip(position.scores, opening_scores(rules, position.dealer_seat), strict=True)
        position = replace(position, scores=tuple(map(sum, both)))
        assumed.append("That score is the first hand’s, so three for last was added.")
    if i_deal and dealer is None:
        assumed.append("You deal, as you typed, though “You deal” was not ticked.")
    if any(each.suit is None for each in outline.named):
        assumed.append("Cards with no suit were given one, avoiding a flush or his nob.")
    if not position.thrown:
        return Reading(position, tuple(assumed))
    if not thrown:
        assumed.append(f"Your discard was taken to be {_named(position.thrown)}.")
    if not cut:
        assumed.append("With no starter given, the figures average every card that it could be.")
    return Reading(
        position,
        tuple(assumed),
        starters=() if cut else _cases(position, outline, rich_discard=False),
        with_a_rich_discard=() if thrown else _cases(position, outline, rich_discard=True),
    )


def _other_seat(name: str, rules: Rules) -> str:
    names = [each for each in OTHER_SEATS if rules.partners or each != "partner"]
    if name not in names:
        raise Impossible(f"in {rules.name}, the dealer is you, {listed(names, last=' or ')}")
    return name


def _the_same_starter(with_the_cards: Typed, by_itself: list[Typed]) -> list[Typed]:
    if by_itself not in ([], [with_the_cards]):
        raise Impossible("that gives two starters, one with your cards and one in its own box")
    return [with_the_cards]


def _cases(position: Position, outline: Outline, *, rich_discard: bool) -> Cases:
    """Starters that differ only in a suit which earns nothing are one case."""
    cases, shares = {}, Counter[object]()
    for each, share in [(outline, 1)] if outline.starter else each_starter(outline):
        case = filled(position, each, rich_discard=rich_discard)
        key = each.starter[0].rank, shown_with_the_starter(case)
        if key not in cases:
            # A jack is ruled out if the dealer's score has no room for his heels.
            with suppress(Impossible):
                _scores(case, *position.scores)
                cases[key] = case
        shares[key] += share
    return tuple((case, shares[key]) for key, case in cases.items())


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
        some = f"{spoken(rules.discards)} card{'s' * (rules.discards > 1)}"
        raise Impossible(f"a discard is {some}, and that is {len(thrown)}")
    if len(cut) > 1:
        raise Impossible(f"the starter is one card, and that is {len(cut)}")
    if len(laid) >= rules.seats * rules.kept:
        raise Impossible(f"{len(laid)} cards laid would leave you none to choose from")
    if len(hand) == rules.dealt and not thrown and (cut or laid):
        raise Impossible("the starter and the play come after the discard; say which you threw")
    check_the_pack(laid)


def _outlines(
    hand: list[Typed], thrown: list[Typed], cut: list[Typed], laid: list[Typed], already_laid: int
) -> Iterator[Outline]:
    """Each way to share the cards laid. `hand` lacks so many of mine as are `already_laid`."""
    thrown_from = places_of(thrown, hand, range(len(hand))[::-1])
    if len(thrown_from) < len(thrown):
        raise Impossible("you can only throw cards that you were dealt")
    for card, place in zip(thrown, thrown_from, strict=True):
        hand[place] = hand[place] if card.suit is None else card
    kept_first = sorted(range(len(hand)), key=thrown_from.__contains__)

    for mine in product(*(_may_be_mine(card, hand, already_laid) for card in laid)):
        if already_laid not in (0, sum(mine)):
            continue
        own = list(compress(laid, mine))
        whole = hand + own if already_laid else hand
        places = places_of(own, whole, range(len(hand), len(whole)) if already_laid else kept_first)
        if len(places) == len(own):
            laid_from = [places.pop(0) if is_mine else None for is_mine in mine]
            yield Outline(whole, thrown_from, cut, laid, laid_from)


def _the_one(
    blank: Position, outlines: Iterable[Outline], goes: Sequence[int]
) -> tuple[Outline, Position]:
    """A card laid with no suit may be either player's, and the turns nearly always say whose."""
    found, causes = [], []
    for outline in outlines:
        mine = [place is not None for place in outline.laid_from]
        unlikeness = _out_of_turn(mine, goes, blank)
        try:
            _check_the_goes(position := filled(blank, outline), goes)
        except (Impossible, NotationError) as cause:
            causes.append((unlikeness, cause))
        else:
            found.append((outline, position))
    if len(found) > 1:
        raise NotationError("a card laid there could be yours or theirs; give the cards suits")
    if not (found or causes):
        raise Impossible("give all the cards that you kept, or only those that you still hold")
    if not found:
        raise min(causes, key=lambda each: each[0])[1]
    return found[0]


def _check_the_goes(position: Position, goes: Sequence[int]) -> None:
    """After a go between two, either the count starts again or the same player lays again."""
    laid = [event for event in position.view.events if isinstance(event, Laid)]
    count_now = sum(card.value for card in position.view.sequence)
    follows = [*((each.seat, each.count - each.card.value) for each in laid), (ME, count_now)]
    for before in goes:
        seat, count = follows[before]
        any_fits = count + PACK[-1].value <= COUNT_LIMIT
        is_for_two = position.rules.seats == 2
        if not before or (count and (seat != laid[before - 1].seat if is_for_two else any_fits)):
            why = "any card would fit" if any_fits else "a card fitted"
            raise Impossible(f"nobody could say go at {count}, where {why}")


def _may_be_mine(card: Typed, hand: list[Typed], already_laid: int) -> list[bool]:
    """Each answer that is possible."""
    if card.suit is not None and card in hand:
        return [True]
    return [True, False] if already_laid or places_of([card], hand) else [False]


def _out_of_turn(mine: Sequence[bool], goes: Sequence[int], blank: Position) -> list[bool]:
    """The reading that keeps to turn and turn about for longest is the one that was meant."""
    leader, seats = blank.dealer_seat + 1, blank.rules.seats
    return [
        is_mine != ((leader + number + sum(go <= number for go in goes)) % seats == ME)
        for number, is_mine in enumerate(mine)
    ]


def _scores(position: Position, *given: int | None) -> tuple[int, ...]:
    scores, last = [], position.rules.target - 1
    for side, (pegged, score) in enumerate(zip(position.pegged(), given, strict=False)):
        if score is not None and not pegged <= score <= last:
            who, whose = ("you", "your") if side == ME else ("they", "their")
            so_far = f"{who} have pegged {pegged} in this hand, so " * bool(pegged)
            whose = "the third" if side == 2 else whose
            raise Impossible(f"{so_far}{whose} score must be from {pegged} to {last}")
        scores.append(pegged if score is None else score)
    return tuple(scores)


def _named(cards: Cards) -> str:
    return listed([f"the {card.name}" for card in cards])
