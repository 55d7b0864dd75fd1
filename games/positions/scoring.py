"""Typed cards, counted or ranked, for the commands and the API. Bad ones raise `NotationError`."""

from dataclasses import dataclass

from games.bots import exact
from games.calls.near_misses import near_misses
from games.calls.show import count_lines
from games.calls.speech import capitalised
from games.engine.cards import Cards, NotationError
from games.engine.items import Items, points_of
from games.engine.notation import TypedCards, read_cards, read_deal
from games.engine.notation.starter import WITH_STARTER
from games.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Scored:
    fields: dict[str, object]
    for_people: list[str]
    note: str = ""

    def as_json(self) -> dict[str, object]:
        return self.fields | ({"note": self.note} if self.note else {})


def _note_on(typed: TypedCards) -> str:
    if typed.scores:
        mine, theirs = typed.scores
        return typed.assuming(f"The scores, {mine} to {theirs}, play no part in this.").note
    return typed.note


def itemised(typed: TypedCards, items: Items) -> dict[str, object]:
    listed = [{"kind": i.kind, "cards": typed.write(i.cards), "points": i.points} for i in items]
    return {"total": points_of(items), "items": listed, "cards": typed.write(typed.cards)}


def count_hand(text: str, rules: Rules, *, crib: bool) -> Scored:
    typed = read_cards(text, rules, crib=crib)
    crib = crib or typed.crib
    _require(len(typed.cards), needed=WITH_STARTER if crib else rules.kept + 1)
    items = typed.show_items(crib=crib)
    [starter] = typed.write(typed.cards[-1:])
    lines = _count(typed, items)
    if typed.suited:
        lines += near_misses(typed.cards[:-1], typed.cards[-1], items)
    return Scored(
        itemised(typed, items) | {"starter": starter, "crib": crib}, lines, _note_on(typed)
    )


def rank_discards(text: str, rules: Rules, *, dealer: bool) -> Scored:
    typed = read_deal(text, rules)
    if len(typed.cards) != rules.dealt:
        raise NotationError(f"a discard needs {rules.dealt} cards; read {len(typed.cards)}")
    if dealer and typed.dealer is False:
        raise NotationError("that says the crib is theirs, but --dealer says it is yours")
    dealer = dealer or bool(typed.dealer)
    lines = [
        f"{' '.join(typed.write(typed.cards))}, to {'your' if dealer else 'their'} crib",
        f"{'Throw':<7}{'Hand':>7}{'Crib':>7}{'Net':>7}  Spread",
    ]
    ranked = []
    for option in exact.options_as_typed(typed, dealer=dealer, rules=rules):
        thrown = typed.write(option.thrown)
        hand, crib, net = map(float, (option.hand, option.crib, option.net(dealer=dealer)))
        ranked.append({"discard": thrown, "hand": round(hand, 4), "crib": round(crib, 4)})
        spread = f"{min(option.totals)} to {max(option.totals)}"
        lines.append(f"{' '.join(thrown):<7}{hand:7.2f}{crib:7.2f}{net:7.2f}  {spread}")
    others = "pair" if rules.discards == 2 else "set"
    lines.append(f"The means are exact if every {others} of other cards is equally likely.")
    return Scored(
        {"options": ranked, "cards": typed.write(typed.cards), "dealer": dealer},
        lines,
        _note_on(typed),
    )


def _require(read: int, needed: int) -> None:
    which = f"{'four' if needed == WITH_STARTER else 'three'}, and then the starter"
    if read < needed:
        raise NotationError(f"read {read} of the {needed} cards needed: {which}")
    if read > needed:
        advice = "; for a crib, add --crib" if read == WITH_STARTER else ""
        raise NotationError(f"read {read} cards, but need {needed}: {which}{advice}")


def _count(typed: TypedCards, items: Items) -> list[str]:
    def written(cards: Cards) -> str:
        return " ".join(typed.write(cards))

    return [
        f"{written(typed.cards[:-1])}, starter {written(typed.cards[-1:])}",
        *(
            f"  {capitalised(line.words):<40}{', '.join(map(written, line.groups))}"
            for line in count_lines(items)
        ),
        f"Total: {points_of(items)}" + ("" if items else ", which players call nineteen"),
    ]
