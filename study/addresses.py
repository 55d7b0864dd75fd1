"""Links from one page to another that carry a position with them."""

from datetime import date

from django.urls import reverse

from games.engine.cards import Cards, codes
from games.engine.rules import STANDARD, Rules
from games.positions.position import Position


def counter_address(
    dealt: Cards, thrown: Cards, *, dealer: bool, rules: Rules = STANDARD, **scores: int
) -> str:
    """Every discard from these cards, with this one marked. `dealer` means our side's crib."""
    cards, threw = (" ".join(codes(sorted(each))) for each in (dealt, thrown))
    query = {"cards": cards, **scores, "dealer": int(dealer), "threw": threw}
    form = {} if rules.name == STANDARD.name else {"rules": rules.name}
    return reverse("count", query=query | form)


def position_address(position: Position, chosen: Cards = ()) -> str:
    """Every choice there, with this one marked."""
    return reverse("position", query={**position.query, **choice_query(position, chosen)})


def choice_query(position: Position, chosen: Cards) -> dict[str, list[str]]:
    return {"lay" if position.thrown else "throw": codes(chosen)}


def solo_address(day: date | None, seed: str = "", level: str = "") -> str:
    if day:
        return reverse("daily", query={"date": day.isoformat()})
    return reverse("practice", query={"seed": seed, "level": level})
