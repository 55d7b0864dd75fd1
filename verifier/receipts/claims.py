"""What a receipt only states. It is named as unproved, and fails if the rest contradicts it.

static/js/check/claims.js does the same in the browser, and one set of samples tests both.

These fail:

- a computer's name, if another level made its moves;
- `assisted`, in a game between people, unless all but one of three or four may have resigned;
- an ending, if the computer resigned, a game against it or of more than two was taken, or the
  winner doesn't fit.
"""

import re
from collections.abc import Iterator

from games.gamelog.receipt import derivation
from games.gamelog.state import DealtBy
from verifier.receipts.report import Check, failed, not_checked, printable, stated
from verifier.receipts.schema import Receipt

_COMPUTER = re.compile(r"computer\((\w+)\)")
# Wrapping, quoting and curling change these, and none of them changes the recipe.
_LAYOUT = re.compile("[\\s>='\u2018\u2019\ufffd]")
_DEALT_BY: dict[str, str] = {
    DealtBy.DEVICE: "it was played offline, so the player’s own device dealt it",
    DealtBy.ARENA: "it was played in the arena, so whoever ran that chose the seeds",
    DealtBy.REPEAT: "its deals were repeated from an earlier game, or set for everyone, and were "
    "not made with this player’s seed",
}


def check_claims(receipt: Receipt) -> Iterator[Check]:
    yield from _players(receipt)
    yield from _assistance(receipt)
    yield from _ending(receipt)
    if why := _DEALT_BY.get(str(receipt.dealt_by)):
        yield stated("dealt_by", why)
    if receipt.first_dealer is not None:
        giver = "the arena" if receipt.dealt_by == DealtBy.ARENA else "a match"
        who = receipt.name(receipt.first_dealer)
        yield stated("first_dealer", f"{giver} gave {who} the first deal, with no cut")
    for index, commitment in enumerate(receipt.commitments):
        if index and len(commitment.seats) == 1:
            who = receipt.name(commitment.seats[0].seat)
            yield stated(f"commitments[{index}].seats", f"it was {who} who took over the deal")
    if receipt.game is not None:
        yield stated("game", f"its address is {printable(str(receipt.game), 100)}")
    ours = _recipe(derivation(receipt.form))
    if receipt.derivation is not None and _recipe(receipt.derivation) != ours:
        yield not_checked(None, "derivation", "it is not the account of the shuffle that we used")


def _players(receipt: Receipt) -> Iterator[Check]:
    seats = range(receipt.form.seats)
    if receipt.players:
        *others, last = map(receipt.name, seats)
        yield stated("players", f"the players were {', '.join(others)} and {last}")
    for seat in seats:
        name, field = receipt.name(seat), f"players[{seat}]"
        named = _COMPUTER.fullmatch(name.replace(" ", "").lower())
        if seat not in receipt.computers:
            if named and receipt.hands:  # A person may take any name.
                yield not_checked(None, field, f"{name} gave a seed, as only a person does")
            continue
        bots = {m.by for hand in receipt.hands for m in hand.moves if m.seat == seat and m.by}
        listed = printable(" and ".join(sorted(bots)), 60)
        if named and {bot.partition("/")[0] for bot in bots} - {named[1]}:
            yield failed(None, field, f"it says {name}, but that seat's moves are by {listed}")
        elif bots and not named:
            yield not_checked(None, field, f"{name} is a computer, whose moves are by {listed}")


def _assistance(receipt: Receipt) -> Iterator[Check]:
    if receipt.assisted is None:
        return
    if receipt.assisted is True and not _may_have_been_alone(receipt):
        yield failed(None, "assisted", "a game between people has no hints or undos")
    elif receipt.assisted is False:
        yield stated("assisted", "it was not assisted by a hint, an undo or a replay")
    else:
        yield stated("assisted", "it was assisted by a hint, an undo or a replay")


def _may_have_been_alone(receipt: Receipt) -> bool:
    """One person against bots: from the start or, in a larger game, once the rest had resigned."""
    if receipt.form.seats == 2:
        return len(receipt.people) <= 1
    covered = {move.seat for hand in receipt.hands for move in hand.moves if move.by}
    all_resigned = receipt.result is not None and receipt.result.reason == "resigned"
    return all_resigned or len(receipt.people - covered) <= 1


def _ending(receipt: Receipt) -> Iterator[Check]:
    result = receipt.result
    if result is None or result.reason.isdecimal():
        return
    losers = set(range(receipt.form.seats)) - set(receipt.form.seats_of(result.winner or 0))
    if (result.winner is None) != (result.reason in ("aborted", "expired")):
        has = "has a" if result.winner is None else "has no"
        yield failed(None, "result", f"a game that ends as {result.reason} {has} winner")
    elif result.reason == "resigned" and losers <= receipt.computers:
        yield failed(None, "result", "it says that the computer resigned, which it never does")
    elif result.reason == "taken" and receipt.form.seats > 2:
        yield failed(None, "result", "with more than two playing, nobody can take the game")
    elif result.reason == "taken" and receipt.computers:
        yield failed(None, "result", "a game against the computer can't be taken")


def _recipe(lines: object) -> str:
    text = "".join(map(str, lines)) if isinstance(lines, list | tuple) else str(lines)
    return _LAYOUT.sub("", text).lower()
