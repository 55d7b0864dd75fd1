"""A hand as people write it: "5H 5C 5D JS 5S", "6 6 7 8 cut 8", "(5H) JH 5C 5D 5S"."""

import re
from dataclasses import replace

from games.engine.cards import JACK, NotationError
from games.engine.items import Items, points_of
from games.engine.notation.asides import set_aside
from games.engine.notation.filling import check_the_pack, filled, with_least_suits
from games.engine.notation.scanning import Spelled, scan, tidy
from games.engine.notation.starter import WITH_STARTER, marked_starter, may_set_first_apart
from games.engine.notation.typed import NO_SUITS, SOME_SUITS, TypedCards
from games.engine.rules import STANDARD, Rules

_PLURAL_OR_SPADE = re.compile(r"\b[234] (?:10|\w)S\b")
_THROWING = re.compile(r"\b(?:THREW|THROWN?|TOSS(?:ED)?|DISCARD(?:ED)?|TO(?= [A-Z]{2}))\b")


def read_cards(text: str, rules: Rules = STANDARD, *, crib: bool = False) -> TypedCards:
    """Read typed cards, or raise `NotationError` rather than guess.

    As many as make a hand of that form, or a crib, and one more are read as a count.

    >>> read_cards("10h, 5♣ + jack of spades").cards
    (TH, 5C, JS)
    >>> read_cards("cut 5H, hand JH 5C 5D 5S").cards
    (JH, 5C, 5D, 5S, 5H)
    >>> read_cards("2310JQ").suited
    False
    """
    return _read(text, rules, crib=crib)


def read_deal(text: str, rules: Rules = STANDARD) -> TypedCards:
    """As `read_cards`, but as many as that form deals are never a count, and have no starter.

    >>> from games.engine.rules import PARTNERS
    >>> read_deal("5H, JH 5C 5D 5S my crib", PARTNERS).dealer
    True
    """
    return _read(text, rules, dealt=rules.dealt)


def read_few(text: str, rules: Rules = STANDARD) -> TypedCards:
    """A discard or a starter, typed by itself.

    >>> read_few("threw 9h, Ks to my crib").cards
    (9H, KS)
    """
    aside = set_aside(_THROWING.sub(" ", tidy(text)), rules)
    _refuse_unsure_spades(aside.rest, spelled := scan(aside.rest))
    return replace(filled(spelled, None), dealer=aside.dealer, scores=aside.scores)


def read_starter(text: str, rules: Rules = STANDARD) -> TypedCards:
    """One card is expected, so the "a" of "a 5" is no ace."""
    typed = read_few(text, rules)
    words = text.split(maxsplit=1)
    if len(typed.cards) == 2 and words[0].lower() == "a" and not typed.has_suit(typed.cards[0]):
        return read_few(words[1], rules)
    return typed


def _read(text: str, rules: Rules, *, crib: bool = False, dealt: int | None = None) -> TypedCards:
    text, dealer, scores, is_crib = set_aside(tidy(text), rules)
    spelled = scan(text)
    check_the_pack(spelled)
    edges = [0, *(edge for card in spelled for edge in (card.start, card.end)), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    size = WITH_STARTER if crib or is_crib else rules.kept + 1
    is_a_deal = len(spelled) == dealt
    is_show = len(spelled) == size and not is_a_deal
    starter = marked_starter(gaps, size)
    if starter is not None and is_a_deal and dealt == WITH_STARTER:
        raise NotationError("the starter is turned after the discard; give only the cards dealt")
    in_order = spelled if starter is None else _starter_last(spelled, starter, size)
    _refuse_unsure_suits(text, in_order, held=size - 1 if len(spelled) <= size else 4)
    typed = _typed(in_order, is_show=is_show)
    if starter is None and is_show and may_set_first_apart(gaps, size):
        _refuse_unsure_starter(typed, _typed(_starter_last(spelled, 0, size), is_show=True))
    if is_crib and len(spelled) <= WITH_STARTER and not is_a_deal:
        typed = replace(typed, crib=True).assuming("It was counted as a crib.")
    return replace(typed, dealer=dealer, scores=scores, marked=starter is not None)


def _starter_last(spelled: list[Spelled], starter: int, size: int) -> list[Spelled]:
    if len(spelled) != size:
        others = len(spelled) - 1
        advice = ", so say if it is a crib" if len(spelled) == WITH_STARTER else ""
        raise NotationError(
            f"a starter goes with {size - 1} other cards; read {others} beside it{advice}"
        )
    return [*spelled[:starter], *spelled[starter + 1 :], spelled[starter]]


def _typed(spelled: list[Spelled], *, is_show: bool) -> TypedCards:
    if all(card.suit is not None for card in spelled):
        return filled(spelled, None)
    has_suits = any(card.suit is not None for card in spelled)
    if has_suits and is_show:
        return with_least_suits(filled(spelled, _show))
    typed = filled(spelled, _show if is_show else None)
    return typed.assuming(SOME_SUITS if has_suits else NO_SUITS)


def _show(typed: TypedCards) -> Items:
    return typed.show_items(crib=False)


def _refuse_unsure_starter(last: TypedCards, first: TypedCards) -> None:
    if any(
        points_of(last.show_items(crib=crib)) != points_of(first.show_items(crib=crib))
        for crib in (False, True)
    ):
        either = " or ".join(each.write(each.cards[-1:])[0] for each in (first, last))
        raise NotationError(f"the starter could be {either}; put it in brackets")


def _refuse_unsure_spades(text: str, spelled: list[Spelled]) -> None:
    """Beside cards with no suit, "3 5s" may be three fives."""
    suits = {None if card.suit is None else text[card.end - 1] for card in spelled}
    if suits == {None, "S"} and (plural := _PLURAL_OR_SPADE.search(text)):
        raise NotationError(f"{plural[0]} could be a plural or a spade; write each card, or ♠")


def _refuse_unsure_suits(text: str, spelled: list[Spelled], held: int) -> None:
    """Where only some cards have suits, "2 4 6 8H" may be all hearts."""
    if len({card.suit is None for card in spelled}) < 2:
        return
    _refuse_unsure_spades(text, spelled)
    hand = spelled[:held]
    suited = [card for card in hand if card.suit is not None]
    is_at_an_end = suited in ([hand[0]], [hand[-1]]) and len({card.rank for card in hand}) == held
    # A jack has a reason of its own to be given a suit.
    if is_at_an_end and suited[0].rank != JACK:
        card = text[suited[0].start : suited[0].end]
        every = "all four" if held == 4 else "all three"
        raise NotationError(f"the suit of {card} could be meant for {every}; give each its own")
    # "9 K♣ 2 4 10 Q♥" and "♣9 K ♥2 4 10 Q" are how a hand is written suit by suit.
    for four in (spelled[n : n + 4] for n in range(len(spelled) - 3) if len(spelled) > held + 1):
        if len({card.rank for card in four}) == 4 and _has_one_suit_for_all(text, four):
            raise NotationError(
                f"the suit in {text[four[0].start : four[-1].end]} could be meant for all four; "
                "give each its own"
            )


def _has_one_suit_for_all(text: str, four: list[Spelled]) -> bool:
    match [card for card in four if card.suit is not None]:
        case [card] if card.rank != JACK:
            written = text[card.start : card.end]
            is_a_code = written.isalnum() and len(written) <= len("10H")
            return not is_a_code and card is (four[-1] if written[0].isalnum() else four[0])
    return False
