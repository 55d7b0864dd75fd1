"""Why a choice is good, as one player would tell another. `reasons` has the figures."""

from collections import Counter
from collections.abc import Sequence

from games.bots.expert.options import Throw
from games.bots.observation import Observation
from games.calls.play import call
from games.calls.speech import capitalised, listed, of_a_kind, spoken
from games.engine.cards import RANK_NAMES, SUIT_NAMES, Cards, total_value, without
from games.engine.items import Kind
from games.engine.pegging import peg_items
from games.engine.rules import Rules
from games.engine.show import show_items
from games.review.lessons import Because, Reason, no_choice_tells, worth_to_a_crib
from games.review.reasons import (
    WORTH_SAYING,
    is_a_race_home,
    is_settled_in_the_play,
    needing,
    wins_more_often,
)

_PLAINLY_MORE = 0.25  # points

# Each has a verb, as advice and as a deed, so that it can also tell of a choice that was made.
_KEEP, _THROW, _LAY = ("keep", "kept"), ("throw", "threw"), ("lay", "laid")
_OF_A_DISCARD = {
    Because.FIFTEEN: (_KEEP, "{cards} for {fifteens}."),
    Because.PAIR: (_KEEP, "{cards} for {pairs}."),
    Because.RUN: (_KEEP, "{cards} for {run}."),
    Because.FLUSH: (_KEEP, "the {many} {suit} for the flush."),
    Because.STARTER: (_KEEP, "{cards}, which the starter is likelier to help."),
    Because.PEGGING: (_KEEP, "{cards}, to do better in the pegging."),
    Because.KEEP_FOR_HOME: (_KEEP, "{cards}. {Needing}, that gets home first more often."),
    Because.KEEP_FOR_THE_BOARD: (_KEEP, "{cards}. At this score, that wins more often."),
    Because.OWN_CRIB: (_THROW, "{cards}, to give {crib} {worth}."),
    Because.THEIR_CRIB: (_THROW, "{cards}, to give {their_crib} less."),
    Because.GIFT: (("avoid", "avoided"), "giving {their_crib} {worth}."),
    Because.CLOSE_THROW: (_THROW, "{cards}, though there is next to nothing in it."),
}
_OF_THE_PLAY = {
    Because.PEGS_OUT: "It pegs out, and wins the game.",
    Because.SCORES: "It scores at once: {call}.",
    Because.STOPS_THEM: "{Needing}, it is less likely to let them peg out.",
    Because.LAY_FOR_HOME: "{Needing}, it gets home first more often.",
    Because.LAY_FOR_THE_BOARD: "At this score, it wins more often.",
    Because.LOW_LEAD: "No card can make fifteen on a lead under five.",
    Because.THREE_OF_A_KIND: "If they pair it, your other {rank} makes three of a kind.",
    Because.AWKWARD_COUNT: "It keeps the count off {count}, where any ten-card makes {ten_more}.",
    Because.PAST_FIFTEEN: "It takes the count past fifteen, so they can’t make that.",
    Because.GO: "It leaves them little room, so you may get the go.",
    Because.SAFER: "It gives them less to score on.",
    Because.LATER: "It does better over the rest of the play, on average.",
    Because.CLOSE_LAY: "There is next to nothing in it.",
    Because.LOST: "The game is as good as lost, whichever you choose.",
    Because.WON: "The game is as good as won, whichever you choose.",
    Because.NO_MATTER: "Your chance of winning is the same, whichever you choose.",
}


def lesson(
    reason: Reason, best: Cards, scores: tuple[int, ...], rules: Rules, *, done_by: str = ""
) -> str:
    """What to do and why; or, with `done_by`, what they did.

    >>> from games.engine.cards import parse_cards
    >>> from games.engine.rules import STANDARD
    >>> flush = Reason(Because.FLUSH, parse_cards("2S 6S 8S QS"))
    >>> lesson(flush, parse_cards("KH 9D"), (0, 0), STANDARD)
    'Keep the four spades for the flush.'
    """
    if reason.kind in _OF_A_DISCARD:
        (do, did), rest = _OF_A_DISCARD[reason.kind]
        rest = rest.format_map(_of_a_discard(reason.cards, scores, rules))
    else:
        (do, did), rest = _LAY, f"{_by_rank(best)}. {in_the_play(reason, scores, rules)}"
    return f"{done_by} {did} {rest}" if done_by else f"{capitalised(do)} {rest}"


def in_the_play(reason: Reason, scores: tuple[int, ...], rules: Rules) -> str:
    cards = reason.cards
    return _OF_THE_PLAY[reason.kind].format(
        Needing=capitalised(needing(scores, rules)),
        call=cards and call(peg_items(cards)).lower(),
        rank=cards and RANK_NAMES[cards[-1].rank],
        count=total_value(cards),
        ten_more=total_value(cards) + 10,
    )


def _of_a_discard(cards: Cards, scores: tuple[int, ...], rules: Rules) -> dict[str, str]:
    kinds = Counter(item.kind for item in show_items(cards, None))
    fifteens, pairs = kinds[Kind.FIFTEEN], kinds[Kind.PAIR]
    return {
        "cards": _by_rank(cards),
        "many": spoken(len(cards)),
        "suit": SUIT_NAMES[cards[0].suit],
        "fifteens": f"{spoken(fifteens)} fifteens" if fifteens > 1 else "the fifteen",
        "pairs": {1: "the pair", 2: "two pairs"}.get(pairs) or of_a_kind(len(cards)),
        "run": "the double run" if kinds[Kind.RUN] > 1 else "the run",
        "crib": "your side’s crib" if rules.partners else "your crib",
        "their_crib": _their_crib(rules),
        "worth": worth_to_a_crib(cards[:2]) or "a better start",
        "Needing": capitalised(needing(scores, rules)),
    }


def why_throw(seen: Observation, best: Throw, others: Sequence[Throw]) -> str:
    kept, needs = without(seen.hand, best.cards), needing(seen.scores, seen.rules)
    keeps = f"That keeps {what_it_holds(kept)}"
    if not show_items(kept, None) and any(each.hand > best.hand + WORTH_SAYING for each in others):
        keeps = "That keeps no points before the starter"
    if is_a_race_home(seen) and not wins_more_often(best, others):
        return f"{keeps}. {_OF_THE_PLAY[no_choice_tells(best).kind]}"
    if is_settled_in_the_play(seen):
        pegs_best = all(best.pegging >= other.pegging for other in others)
        does = "pegs best" if pegs_best else "wins most often"
        return f"{capitalised(needs)}, the play should settle it, and that keep {does}."
    if is_a_race_home(seen):
        return f"{keeps}: {needs}, the best chance of getting home first."
    gives, crib = _gives(best.cards), _the_crib(seen)
    if seen.our_crib:
        return f"{keeps}, and gives {crib} {gives}." if gives else f"{keeps}."
    for tempting in sorted(others, key=lambda other: -other.hand):
        as_good_a_hand = tempting.hand > best.hand - _PLAINLY_MORE
        feeds = worth_to_a_crib(tempting.cards)
        if as_good_a_hand and feeds and tempting.crib > best.crib + _PLAINLY_MORE:
            return f"{keeps}; throwing {_named(tempting.cards)} would feed {crib}."
    if gives:
        return f"{keeps}. {capitalised(crib)} gets {gives}, but your hand is worth it."
    withheld = "pair, five or fifteen" if seen.rules.discards > 1 else "five"
    return f"{keeps}, and gives {crib} no {withheld}."


def why_throw_uncounted(seen: Observation, *, tells: bool = True) -> str:
    """The same whatever the cards, so that it gives nothing of their count away.

    `tells` is whether the choice makes any difference to who wins.
    """
    aim = f"balance of your hand and {_the_crib(seen)}"
    if is_a_race_home(seen) and tells:
        aim = "chance of getting home first"
    return f"That is the best {aim}. With muggins, the counting is left to you."


def what_it_holds(kept: Cards) -> str:
    """
    >>> from games.engine.cards import parse_cards
    >>> what_it_holds(parse_cards("7C 8D 8H 9S"))
    'a double run and two fifteens'
    """
    items = show_items(kept, None)
    kinds = Counter(item.kind for item in items)
    held = []
    if kinds[Kind.RUN]:
        length = next(len(item.cards) for item in items if item.kind is Kind.RUN)
        held.append("a double run" if kinds[Kind.RUN] > 1 else f"a run of {spoken(length)}")
    elif kinds[Kind.PAIR]:
        alike = max(Counter(card.rank for card in kept).values())
        held.append("two pairs" if kinds[Kind.PAIR] == 2 else of_a_kind(alike))
    if fifteens := kinds[Kind.FIFTEEN]:
        held.append(f"{spoken(fifteens)} fifteens" if fifteens > 1 else "a fifteen")
    if kinds[Kind.FLUSH]:
        held.append("a flush")
    return listed(held) or "the cards that the starter is likeliest to help"


def _the_crib(seen: Observation) -> str:
    if seen.dealer:
        return "your crib"
    return "your partner’s crib" if seen.our_crib else _their_crib(seen.rules)


def _their_crib(rules: Rules) -> str:
    if rules.partners:
        return "the opponents’ crib"
    return "their crib" if rules.sides == 2 else "the dealer’s crib"


def _by_rank(cards: Cards) -> str:
    """
    >>> from games.engine.cards import parse_cards
    >>> _by_rank(parse_cards("7C 6D 6H 8S"))
    'the two sixes, the seven and the eight'
    """
    ranks = Counter(RANK_NAMES[card.rank] for card in sorted(cards))
    named = [
        f"{spoken(n)} {name}{'es' if name == 'six' else 's'}" if n > 1 else name
        for name, n in ranks.items()
    ]
    if len(named) < len(cards):  # "The two, two threes and four" would be hard to follow.
        return listed([f"the {name}" for name in named])
    return f"the {listed(named)}"


def _named(thrown: Cards) -> str:
    return _by_rank(thrown).removeprefix("the " * (worth_to_a_crib(thrown) == "a pair"))


def _gives(thrown: Cards) -> str:
    worth = worth_to_a_crib(thrown)
    return _named(thrown) if worth == "a pair" else worth
