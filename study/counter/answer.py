"""From what was typed to all that study/counter.html shows. It runs offline too."""

from collections.abc import Callable, Mapping

from games.calls.forms import FORMS
from games.engine.cards import Card, Cards, NotationError
from games.engine.notation import TypedCards
from games.engine.rules import STANDARD, Rules, UnknownForm, form_named
from study.counter import display

Context = dict[str, object]

# Which of these the page gets depends on how many cards were typed.
_UNANSWERED: Context = dict.fromkeys(
    ["error", "count", "starters", "short_of_a_crib", "discards", "own", "position", "throws"]
) | {"ask_expert": ""}


def answer(
    query: Mapping[str, str], about_a_deal: Callable[[TypedCards, Rules], tuple[bool, Context]]
) -> Context:
    """`about_a_deal` says whether it is the dealer's, and gives any advice on it."""
    text, crib = query.get("cards", ""), bool(query.get("crib"))
    rules, typed = STANDARD, TypedCards((), suited=True)
    context = _UNANSWERED | {"text": text, "crib": crib, "is_picking": bool(query.get("pick"))}
    try:
        rules = form_named(query.get("rules") or STANDARD.name)
        is_a_deal = "dealer" in query or "threw" in query
        typed, held, deal = display.read(text, rules, crib=crib, is_a_deal=is_a_deal)
        if held:
            context |= display.counted(held, rules, crib=crib or held.crib)
        if deal:
            dealer, advice = about_a_deal(deal, rules)
            context |= display.ranked(deal, rules, dealer=dealer) | advice
            if threw := query.get("threw"):
                context |= {"threw": threw, "own": display.own_discard(deal, threw, rules)}
    except (NotationError, UnknownForm) as error:
        context["error"] = str(error)
    picker = {"picker": display.picker(typed, rules), "takes": display.takes(rules)}
    return context | picker | {"typed": typed, "rules": rules, "forms": FORMS}


def same_cards(cards: Cards, others: frozenset[Card] | None) -> bool:
    return frozenset(cards) == others
