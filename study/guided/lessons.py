"""What the guided game says. Each idea is taught once, at the first moment that it matters."""

from collections.abc import Callable
from functools import partial

from games.engine.cards import RANK_NAMES, Card, total_value
from games.engine.events import CountEnded, Discarded, Laid, Pegged, SaidGo, Turned
from games.engine.items import Item, Kind
from games.engine.pegging import peg_items
from games.engine.state import Stage
from games.gamelog.view import TableView
from study.guided.moments import Moment, moments

Lesson = Callable[[Moment], str | None]

_ROOM = 210  # characters, which is about four lines of a phone
_MOST_AT_ONCE = 2
_EVERYTHING_BY_HAND = 3

WAITING = "The crib is made. Whoever didn’t deal lays the first card."
COUNTED = "Every hand is counted, and its points are on the board. Press Next hand to go on."
ENDED_EARLY = "This game ended early. You can start the guided game again whenever you like."


def guide(view: TableView) -> str:
    if view.seat is None or view.hand is None:
        return ""
    if view.result and max(view.scores) < view.rules.target:
        return ENDED_EARLY
    if view.result:
        return (
            "You can play cribbage. The table names any rarer score as it comes. A real game is "
            "longer, and a loser who hasn’t passed the line marked skunk is “skunked”."
        )
    seen = view.hand.seen
    if seen.discarded and isinstance(seen.events[-1], Discarded | Turned) and not seen.my_move:
        return WAITING
    if view.hand.number > 1 and seen.stage is Stage.COUNTED:
        return COUNTED
    return teaching(view)[-1][0]


def teaching(view: TableView) -> list[tuple[str, tuple[str, ...]]]:
    """For each moment so far: what was said, and the names of the lessons in it."""
    untaught, told = dict(LESSONS), []
    for moment in moments(view):
        said: dict[str, str] = {}
        for name, lesson in untaught.items():
            words = lesson(moment)
            if (
                words
                and len(said) < _MOST_AT_ONCE
                and len(" ".join([*said.values(), words])) <= _ROOM
            ):
                said[name] = words
        untaught = {name: lesson for name, lesson in untaught.items() if name not in said}
        told.append((" ".join(said.values()) or _reminder(moment), tuple(said)))
    return told


def _crib(moment: Moment) -> str | None:
    if not moment.is_discard:
        return None
    return (
        f"First to {moment.seen.rules.target} points wins. Send two cards to the crib, an extra "
        "hand for the dealer. Keep pairs, runs such as 6 7 8, and cards that add to 15: an ace "
        "is 1, and a picture card 10."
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
            "Any card of yours would pass 31, so you say go. The other player lays what they "
            "can, and whoever lays last scores 1. Then the count starts again from 0."
        )
    return None


def _their_go(moment: Moment) -> str | None:
    said = any(isinstance(e, SaidGo) and e.seat != moment.seen.seat for e in moment.news)
    return "The computer said go, as its cards would pass 31." if said and moment.is_play else None


def _in_the_play(kind: Kind, rule: str, moment: Moment) -> str | None:
    """A score that they could make now, or that someone has just made; or the rule, in the end."""
    for card in moment.usable:
        if item := _of_kind(kind, peg_items((*moment.sequence, card))):
            return f"{rule} Lay your {_name(card)} for {item.points} points."
    for event in moment.news if not moment.is_show else ():
        if isinstance(event, Laid) and (item := _of_kind(kind, event.items)):
            whose = "Your" if event.seat == moment.seen.seat else "The computer’s"
            return f"{rule} {whose} {_name(event.card)} just scored {item.points} that way."
    is_due = moment.hand >= _EVERYTHING_BY_HAND and moment.usable and moment.sequence
    return rule if is_due else None


def _last_card(moment: Moment) -> str | None:
    ended = any(isinstance(event, CountEnded) and event.items for event in moment.news)
    rule = "When nobody can lay a card, whoever laid last scores 1, and the count starts again."
    return rule if ended and moment.is_play else None


def _heels(moment: Moment) -> str | None:
    if any(isinstance(event, Turned) and event.items for event in moment.news):
        return "A jack as the starter scores 2 for the dealer: “his heels”."
    return None


def _board(moment: Moment) -> str | None:
    if moment.is_show or not any(isinstance(event, Pegged) for event in moment.events):
        return None
    return "Points are pegged on the board, a hole for each: your back peg jumps your front one."


def _show(moment: Moment) -> str | None:
    if not moment.is_show:
        return None
    return (
        "Now the show: each hand, then the crib, is scored with the starter. Cards adding to 15 "
        "score 2, a pair 2, and a run 1 a card. Each line ends with the total so far: “fifteen "
        "two, fifteen four”."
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
        return "Any card of yours would pass 31, so say go."
    return _points_to_be_had(moment)


def _points_to_be_had(moment: Moment) -> str:
    usable, sequence = moment.usable, moment.sequence
    if any(peg_items((*sequence, card)) for card in usable):
        return "One of your cards scores now. Can you make 15 or 31, a pair, or a run?"
    if moment.is_alone:
        return "The computer can’t lay a card, so the last card will be yours, and scores 1."
    if sequence:
        count = total_value(sequence)
        return (
            f"The count is {count}. You can’t make 15, 31, a pair or a run, so lay any that fits."
        )
    if len(usable) > 1 and min(usable).value < 5:
        return "The count starts from 0. Nobody can make 15 on a card under five, so one is safe."
    return "The count starts from 0. Lay any card."


def _of_kind(kind: Kind, items: tuple[Item, ...]) -> Item | None:
    return next((item for item in items if item.kind is kind), None)


def _name(card: Card) -> str:
    return RANK_NAMES[card.rank]


_FIFTEEN = "Making the count exactly 15 scores 2."
_PAIR = "Matching the last card laid is a pair, for 2."
_RUN = "Three or more neighbouring ranks, laid in any order, are a run, for 1 a card."

# Where several apply at once, the earlier go first.
LESSONS: dict[str, Lesson] = {
    "crib": _crib,
    "own crib": _own_crib,
    "play": _play,
    "starter": _starter,
    "show": _show,
    "own count": _own_count,
    "go": _go,
    "their go": _their_go,
    "last card": _last_card,
    "fifteens": partial(_in_the_play, Kind.FIFTEEN, _FIFTEEN),
    "pairs": partial(_in_the_play, Kind.PAIR, _PAIR),
    "runs": partial(_in_the_play, Kind.RUN, _RUN),
    "31": partial(_in_the_play, Kind.THIRTY_ONE, "Making exactly 31 scores 2, and ends the count."),
    "heels": _heels,
    "board": _board,
}
