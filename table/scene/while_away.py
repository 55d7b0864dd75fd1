"""What was done for a player, or without them, since they last made a move of their own."""

from collections.abc import Iterator

from games.engine.cards import Cards
from games.engine.events import Accepted, Claimed, Discarded, Laid, Moved
from games.gamelog.view import HandView
from table.scene.scene import Scene

Deeds = tuple[tuple[str, Cards], ...]  # each a verb, and its cards


def moves_in(hand: HandView) -> Iterator[tuple[Moved, bool]]:
    """Each with whether a bot made it."""
    moves = (event for event in hand.seen.events if isinstance(event, Moved))
    return zip(moves, hand.by_bot, strict=True)


def deeds(hand: HandView) -> Deeds:
    """The house bot's, in this hand."""
    since, _ = _since_their_own_move(hand)
    thrown = hand.seen.discarded if any(isinstance(move, Discarded) for move in since) else ()
    laid = tuple(move.card for move in since if isinstance(move, Laid))
    done = [(verb, cards) for verb, cards in (("threw", thrown), ("laid", laid)) if cards]
    if totals := [str(move.total) for move in since if isinstance(move, Claimed)]:
        done.append((f"claimed {' and '.join(totals)}", ()))
    if any(isinstance(move, Accepted) for move in since):
        done.append(("accepted a claim", ()))
    return tuple(done) or ((("said go", ()),) if since else ())


def summary(scene: Scene) -> str:
    """Nothing, unless the house bot played or the deal was taken over."""
    return " ".join(filter(None, [hands_played(scene), taking_over(scene)]))


def hands_played(scene: Scene, *, before_this_one: bool = False) -> str:
    latest = len(scene.view.hands) - before_this_one
    numbers = [number for number in _hands_missed(scene)[0] if number <= latest]
    if not numbers or scene.near.resigned:
        return ""
    which = f"hands {min(numbers)} to {max(numbers)}" if numbers[1:] else f"hand {numbers[0]}"
    return f"The computer played for you in {which}."


def taking_over(scene: Scene) -> str:
    for commitment in scene.view.commitments[1:]:
        seats = [pledge.seat for pledge in commitment.pledges]
        if scene.view.seat not in (None, *seats) and commitment.from_hand > _hands_missed(scene)[1]:
            return (
                f"{scene.all_of(seats)} took over the deal from hand {commitment.from_hand}, "
                "so your browser had no part in shuffling while you were away."
            )
    return ""


def _hands_missed(scene: Scene) -> tuple[list[int], int]:
    """The numbers of those that the house bot moved in, and of the last that the player did."""
    missed = []
    for hand in reversed(scene.view.hands):
        since, has_moved = _since_their_own_move(hand)
        missed += [hand.number] * bool(since)
        if has_moved:
            return missed, hand.number
    return missed, 0


def _since_their_own_move(hand: HandView) -> tuple[list[Moved], bool]:
    """The house bot's moves for this seat, and whether its player has made one in this hand."""
    since: list[Moved] = []
    has_moved = False
    for move, by_bot in moves_in(hand):
        if move.seat == hand.seen.seat:
            since, has_moved = ([*since, move], has_moved) if by_bot else ([], True)
    return since, has_moved
