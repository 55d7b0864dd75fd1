"""The strip that says what has happened without the player, and what can be done about it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from games.calls.speech import listed
from games.display.table.company import on_leaving
from games.display.table.scene import Scene, Sitter
from games.engine.cards import Cards
from games.engine.events import Discarded, Laid, Moved, SaidGo
from games.gamelog.entries import Act
from games.gamelog.state import Phase
from games.gamelog.view import HandView
from games.models import Excuse
from games.table.allowed import Control
from games.table.timers import TURNS_TO_MISS

Buttons = tuple[tuple[str, str], ...]  # what each says, and sends
Deeds = tuple[tuple[str, Cards], ...]  # each a verb, and its cards


@dataclass(frozen=True, slots=True)
class Banner:
    sentence: str
    buttons: Buttons = ()
    seconds: int | None = None  # to count down after the sentence
    may_be_a_reload: bool = False
    deeds: Deeds = ()  # to finish the sentence with
    note: str = ""
    offers_take_over: bool = False


def banner(scene: Scene) -> Banner | None:
    view = scene.view
    if (
        view.seat is None
        or view.result
        or scene.near.resigned
        or not (scene.is_between_people or view.paused or scene.format.turn_clock)
    ):
        return None
    if scene.near.missed_turns >= TURNS_TO_MISS:
        return Banner(
            "You missed three turns, so you count as away. Touch the table to come back.",
            note="Until then the house bot plays for you, and the game can be taken from you.",
        )
    pressing, slow = _pressing(scene), _slow_offer(scene)
    if pressing and slow:
        buttons = tuple(dict.fromkeys((*pressing.buttons, *slow.buttons)))
        return replace(pressing, note=slow.sentence, buttons=buttons)
    return pressing or slow or _first(scene, _stand_in, _afresh, _resigned, _warning)


def _pressing(scene: Scene) -> Banner | None:
    if scene.view.paused:
        return _pause(scene)
    return (_stand_in(scene) if scene.has_many_seats else None) or _first(scene, _absence, _offer)


def _first(scene: Scene, *in_order: Callable[[Scene], Banner | None]) -> Banner | None:
    return next(filter(None, (each(scene) for each in in_order)), None)


def _pause(scene: Scene) -> Banner:
    if Act.RESUME not in scene.allowed:
        away = [sitter for sitter in scene.other_people if sitter.away]
        return Banner(f"Paused until {_are(away)} back. {_expiry(scene)}")
    everyone = "Everyone is" if scene.has_many_seats else "You are both"
    return Banner(f"Paused. {everyone} here.", (*_slowly(scene), ("Resume", Act.RESUME)))


def _slowly(scene: Scene) -> Buttons:
    return (("Finish it slowly", Control.SLOW),) if Control.SLOW in scene.allowed else ()


def _are(sitters: list[Sitter]) -> str:
    return f"{listed([sitter.name for sitter in sitters])} {'are' if sitters[1:] else 'is'}"


def _expiry(scene: Scene) -> str:
    return f"After {scene.lasts_idle} it expires, unrated."


def _absence(scene: Scene) -> Banner | None:
    away = [sitter for sitter in scene.other_people if sitter.away]
    if not (away and scene.view.hands and scene.format.house_bot):
        return None
    if excused := [sitter for sitter in away if sitter.excuse]:
        we = "all" if scene.has_many_seats else "both"
        paused = excused[0].excuse == Excuse.PAUSED
        why = "They last saw it paused" if paused else f"You {we} left it"
        return Banner(
            f"The game waits for {listed([sitter.name for sitter in excused])}. {why}.",
            note=f"There is no house bot, and it can’t be taken. {_expiry(scene)}",
        )
    far = max(away, key=lambda sitter: (sitter.waited_for, sitter.covered_in or 0))
    if far.claimable_in is None and not scene.has_many_seats:
        return None
    them = listed([sitter.name for sitter in away]) if scene.has_many_seats else "them"
    # Take the game comes later, so it goes first: the other button must not move for it.
    buttons: Buttons = (("Take the game", Act.TAKE),) if Act.TAKE in scene.allowed else ()
    seconds = None
    if far.waited_for:
        sentence = f"Waiting{f' for {them}' * scene.has_many_seats}, with no house bot."
    elif far.covered_in:
        sentence, seconds = f"{_are(away)} away. House bot in", far.covered_in
    elif far.claimable_in:
        sentence = "The house bot is playing for them. You can take the game in"
        seconds = far.claimable_in
    else:
        sentence = f"The house bot is playing for {them}."
    if Control.WAIT in scene.allowed:
        buttons += (
            ("Let the bot play", Control.COVER)
            if far.waited_for
            else ("Wait for them", Control.WAIT),
        )
    return Banner(
        sentence,
        buttons,
        seconds,
        may_be_a_reload=bool(far.covered_in),
        note="" if scene.has_many_seats else _of_taking_over(scene),
        offers_take_over=Control.TAKE_OVER in scene.allowed,
    )


def _of_taking_over(scene: Scene) -> str:
    view = scene.view
    if Control.TAKE_OVER in scene.allowed:
        return "You can see the house’s seed now, and have the rest dealt from new ones."
    if view.proposed:
        return "Shuffling with new seeds…"
    if not scene.far.deal_taken_over:
        return "" if scene.phase is Phase.SHOW else "Between hands, you can take over the deal."
    if len(view.commitments[-1].pledges) == 1:
        return "You took over the deal. The house’s old seed is shown, under A fair deal."
    return "Your new seed didn’t arrive in time, so the deal stays as it was."


def _offer(scene: Scene) -> Banner | None:
    if scene.near.offers_pause:
        return Banner(
            f"You asked for a pause. The game goes on until {scene.far.name} agrees.",
            (("Withdraw", Control.PLAY_ON),),
        )
    if scene.far.offers_pause:
        return Banner(f"{scene.far.name} would like a pause. Press Pause to agree, or play on.")
    return None


def _slow_offer(scene: Scene) -> Banner | None:
    asking = [seat for seat, sitter in enumerate(scene.sitters) if sitter.offers_slow]
    if not asking:
        return None
    if scene.near.offers_slow:
        sentence = "You asked to finish it slowly. It is live until everyone agrees."
        return Banner(sentence, (("Withdraw", Control.PLAY_ON),))
    sentence = f"{scene.all_of(asking)} would like to finish it slowly: unrated, a turn at a time."
    return Banner(sentence, _slowly(scene))


def _warning(scene: Scene) -> Banner | None:
    """A friend is told what leaving would cost, until their first move."""
    hand = scene.view.hands[0] if scene.view.hands else None
    if not (scene.format.may_become_slow and hand) or hand.seen.discarded:
        return None
    return Banner(on_leaving(scene.format, scene.view.rules.seats))


def _stand_in(scene: Scene) -> Banner | None:
    """What the house bot has done for someone who is now here."""
    deeds = _deeds(scene.view.hand) if scene.view.hand else ()
    if not scene.format.turn_clock:
        return Banner("While you were away, the house bot", deeds=deeds) if deeds else None
    warning = "Miss three turns in a row and you count as away, which can lose you the game."
    if deeds:
        return Banner("You didn’t move in time, so the house bot", deeds=deeds, note=warning)
    if scene.unread_count:
        return Banner("Time ran out on this count, and the game has gone on.", note=warning)
    if scene.far.missed_turns:
        return Banner(f"{scene.far.name} ran out of time, so the house bot moved for them.")
    return None


def _deeds(hand: HandView) -> Deeds:
    """The house bot's moves for this seat, since its player last made one."""
    seen = hand.seen
    since: list[Moved] = []
    for move, by_bot in _moves(hand):
        if move.seat == seen.seat:
            since = [*since, move] if by_bot else []
    thrown = seen.discarded if any(isinstance(move, Discarded) for move in since) else ()
    laid = tuple(move.card for move in since if isinstance(move, Laid))
    deeds = tuple((verb, cards) for verb, cards in (("threw", thrown), ("laid", laid)) if cards)
    if since and not isinstance(since[-1], Discarded | Laid | SaidGo):
        return (*deeds, ("counted", ()))
    return deeds or ((("said go", ()),) if since else ())


def _afresh(scene: Scene) -> Banner | None:
    hand = scene.view.hand
    if scene.afresh_for is None or (hand and (hand.number > 1 or hand.seen.discarded)):
        return None
    whose = scene.whose(scene.afresh_for)
    return Banner(f"{whose} seed was left in another browser, so everyone has committed afresh.")


def _resigned(scene: Scene) -> Banner | None:
    """For the hand in which the house bot first plays their cards."""
    hand, resigned = scene.view.hand, scene.view.resigned
    if not (hand and resigned):
        return None
    earlier = (
        (move.seat, by_bot) for past in scene.view.hands[-2:-1] for move, by_bot in _moves(past)
    )
    new = resigned - {seat for seat, by_bot in earlier if by_bot}
    sentence = f"{scene.all_of(new)} resigned, so the house bot is playing their cards."
    return Banner(sentence) if new else None


def _moves(hand: HandView) -> Iterator[tuple[Moved, bool]]:
    """Each with whether a bot made it."""
    moves = (event for event in hand.seen.events if isinstance(event, Moved))
    return zip(moves, hand.by_bot, strict=True)
