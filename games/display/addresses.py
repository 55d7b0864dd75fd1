"""Links from one page to another that carry a position with them."""

from django.urls import reverse

from games.engine.cards import Cards, codes


def counter_address(dealt: Cards, thrown: Cards, *, dealer: bool, **scores: int) -> str:
    """Every discard from these six cards, with this one marked."""
    cards, threw = (" ".join(codes(sorted(each))) for each in (dealt, thrown))
    return reverse("count", query={"cards": cards, **scores, "dealer": int(dealer), "threw": threw})
