"""What the guided game says. Each idea is taught once, at the first moment that it matters."""

from collections.abc import Callable
from functools import partial

from games.calls.speech import listed
from games.engine.cards import RANK_NAMES, Card, Cards, total_value
from games.engine.events import CountEnded, Laid, Pegged, SaidGo, Turned
from games.engine.items import Item, Kind
from games.engine.pegging import peg_items
from games.gamelog.view import TableView
from games.learn.moments import Moment, moments

Lesson = Callable[[Moment], str | None]

_ROOM = 210  # characters, which is about four lines of a phone
_EVERYTHING_BY_HAND = 3


def guide(view: TableView) -> str:
    if view.seat is None:
        return ""
    if view.result:
        return "That is all of cribbage. A real game is the same, but twice as long: first to 121."
    return next(reversed(list(teaching(view))), ("", ()))[0]


def teaching(view: TableView) -> list[tuple[str, tuple[str, ...]]]:
    """For each moment so far: what was said, and the names of the lessons in it."""
    untaught, told = dict(LESSONS), []
    for moment in moments(view):
        said: dict[str, str] = {}
        for name, lesson in untaught.items():
            words = lesson(moment)
            if words and (not said or len(" ".join([*said.values(), words])) <= _ROOM):
                said[name] = words
        untaught = {name: lesson for name, lesson in untaught.items() if name not in said}
        told.append((" ".join(said.values()) or _reminder(moment), tuple(said)))
    return told


def _crib(moment: Moment) -> str | None:
    return (
        "Keep four cards, and send two to the crib: an extra hand that the dealer scores. Keep "
        "cards that pair, run in order or add to 15. An ace is 1, and a picture card 10."
        if moment.is_discard
        else None
    )


def _own_crib(moment: Moment) -> str | None:
    if not (moment.is_discard and moment.seen.dealer == moment.seen.seat):
        return None
    return (
        "You take turns to deal, so this crib is yours. Whatever you send to it can still score "
        "for you: a pair, or two cards that make 15, are good to send."
    )


def _play(moment: Moment) -> str | None:
    if not moment.is_play:
        return None
    return (
        "Now take turns to lay a card, adding its value to the count, which can’t pass 31. "
        "You get your cards back afterwards."
    )


def _starter(moment: Moment) -> str | None:
    if not (moment.is_play and moment.seen.starter):
        return None
    return f"The {_name(moment.seen.starter)} turned up is the starter: a fifth card for each hand."


def _go(moment: Moment) -> str | None:
    if moment.is_play and not moment.usable:
        return (
            "None of your cards fits under 31, so you say go. The other player lays what they "
            "can, and whoever lays last scores 1. Then the count starts again."
        )
    return None


def _their_go(moment: Moment) -> str | None:
    if any(isinstance(e, SaidGo) and e.seat != moment.seen.seat for e in moment.news):
        return "The computer said go: none of its cards fit under 31. Whoever lays last scores 1."
    return None


def _in_the_play(kind: Kind, rule: str, moment: Moment) -> str | None:
    """A score that they could make now, or that someone has just made; or the rule, in the end."""
    for card in moment.usable:
        if item := _of_kind(kind, peg_items((*moment.sequence, card))):
            return f"{rule} Lay your {_name(card)} for {item.points} points."
    for event in moment.news if not moment.is_show else ():
        if isinstance(event, Laid) and (item := _of_kind(kind, event.items)):
            whose = "Your" if event.seat == moment.seen.seat else "The computer’s"
            return f"{rule} {whose} {_name(event.card)} just scored {item.points} that way."
    return rule if moment.is_play and moment.hand >= _EVERYTHING_BY_HAND else None


def _last_card(moment: Moment) -> str | None:
    ended = any(isinstance(event, CountEnded) and event.items for event in moment.news)
    return "The last card of a count scores 1." if ended and moment.is_play else None


def _heels(moment: Moment) -> str | None:
    if any(isinstance(event, Turned) and event.items for event in moment.news):
        return "A jack as the starter scores 2 for the dealer: “his heels”."
    return None


def _board(moment: Moment) -> str | None:
    if moment.is_show or not any(isinstance(event, Pegged) for event in moment.events):
        return None
    return (
        "Points are pegged on the board, a hole for each: your back peg jumps your front one. "
        f"The first to {moment.seen.rules.target} wins."
    )


def _show(moment: Moment) -> str | None:
    if not moment.is_show:
        return None
    return (
        "Now the show: each hand, and then the crib, is scored with the starter. Every set that "
        "adds to 15 scores 2, every pair 2, and a run of three or more 1 for each card."
    )


def _own_count(moment: Moment) -> str | None:
    """It is the second show, whether or not they have given its total yet."""
    if not (moment.is_show and moment.hand > 1):
        return None
    return (
        "Your turn to count. Tap the cards of each fifteen, pair and run, using any card as often "
        "as you like, then press Check. You get all your points even if you miss some."
    )


def _reminder(moment: Moment) -> str:
    if moment.is_show:
        return (
            "Look for fifteens (2 each), pairs (2) and runs (1 a card). Four of a suit in a hand "
            "is a flush (4), and the jack of the starter’s suit is “his nob” (1)."
        )
    if moment.is_discard:
        return "Keep cards that pair, run in order or add to 15. Hint will show you a good choice."
    if not moment.usable:
        return "Nothing of yours fits under 31, so say go."
    return _points_to_be_had(moment.usable, moment.sequence)


def _points_to_be_had(usable: Cards, sequence: Cards) -> str:
    if any(peg_items((*sequence, card)) for card in usable):
        return "One of your cards scores now. Can you make 15 or 31, a pair, or a run?"
    if not sequence:
        return "A new count starts from nothing. A card under five is a safe one to begin with."
    return (
        f"The count is {total_value(sequence)}, and nothing of yours scores. "
        f"Lay any that fits: {listed(sorted(set(map(_name, usable))), last=' or ')}."
    )


def _of_kind(kind: Kind, items: tuple[Item, ...]) -> Item | None:
    return next((item for item in items if item.kind is kind), None)


def _name(card: Card) -> str:
    return RANK_NAMES[card.rank]


# Where several apply at once, the earlier go first.
LESSONS: dict[str, Lesson] = {
    "crib": _crib,
    "own crib": _own_crib,
    "play": _play,
    "starter": _starter,
    "show": _show,
    "own count": _own_count,
    "go": _go,
    "fifteens": partial(_in_the_play, Kind.FIFTEEN, "Making the count exactly 15 scores 2."),
    "pairs": partial(_in_the_play, Kind.PAIR, "Matching the last card laid scores a pair."),
    "runs": partial(
        _in_the_play, Kind.RUN, "Three or more neighbouring ranks, laid in any order, make a run."
    ),
    "31": partial(_in_the_play, Kind.THIRTY_ONE, "Making exactly 31 scores 2, and ends the count."),
    "their go": _their_go,
    "heels": _heels,
    "board": _board,
    "last card": _last_card,
}
