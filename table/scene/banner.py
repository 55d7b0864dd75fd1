"""The strip that says what has happened without the player, and what can be done about it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from games.calls.speech import listed
from games.controls import Control
from games.gamelog.entries import Act
from games.gamelog.state import Phase
from games.seating import TURNS_TO_MISS, Excuse
from table.scene import while_away
from table.scene.company import cost_of_leaving
from table.scene.scene import Scene, Sitter

Buttons = tuple[tuple[str, str], ...]  # what each says, and sends


@dataclass(frozen=True, slots=True)
class Banner:
    sentence: str
    buttons: Buttons = ()
    seconds: int | None = None  # to count down after the sentence
    may_be_a_reload: bool = False
    deeds: while_away.Deeds = ()  # to finish the sentence with
    note: str = ""
    offers_take_over: bool = False


def banner(scene: Scene) -> Banner | None:
    view = scene.view
    if (
        view.seat is None
        or view.result
        or scene.near.resigned
        or not (scene.is_between_people or view.paused or scene.format.timing.turn_clock)
    ):
        return None
    if scene.near.missed_turns >= TURNS_TO_MISS:
        return Banner(
            "You missed three turns, so you count as away. Touch the table to come back.",
            note="Until then the computer plays for you, and the game can be taken from you.",
        )
    pressing, slow = _pressing(scene), _slow_offer(scene)
    if pressing and slow:
        buttons = tuple(dict.fromkeys((*pressing.buttons, *slow.buttons)))
        pressing = replace(pressing, note=slow.sentence, buttons=buttons)
    if first := pressing or slow:
        also = "" if first.deeds else while_away.summary(scene)
        return (
            first if first.sentence in also else replace(first, note=f"{also} {first.note}".strip())
        )
    return _first(scene, _stand_in, _afresh, _resigned, _warning)


def _pressing(scene: Scene) -> Banner | None:
    if scene.view.paused:
        return _pause(scene)
    can_wait = scene.has_many_seats and not (_way_on(scene) or _hurry(scene))
    return (_stand_in(scene) if can_wait else None) or _first(scene, _hurry, _absence, _offer)


def _first(scene: Scene, *in_order: Callable[[Scene], Banner | None]) -> Banner | None:
    return next(filter(None, (each(scene) for each in in_order)), None)


def _pause(scene: Scene) -> Banner:
    if Act.RESUME not in scene.allowed:
        away = [sitter for sitter in scene.other_people if sitter.away]
        return Banner(f"Paused until {_are(away)} back. {_expiry(scene)}", _way_on(scene))
    everyone = "Everyone is" if scene.has_many_seats else "You are both"
    return Banner(f"Paused. {everyone} here.", (*_slowly(scene), ("Resume", Act.RESUME)))


def _way_on(scene: Scene) -> Buttons:
    """From a game that has been held up for long enough."""
    if Control.STOP_WAITING in scene.allowed:
        return (("End the game", Control.STOP_WAITING),)
    if scene.has_many_seats and any(sitter.waited_enough_for for sitter in scene.other_people):
        return (("Let the computer play", Control.COVER),)
    return ()


def _hurry(scene: Scene) -> Banner | None:
    if Control.HURRY in scene.allowed:
        return Banner("Nobody has moved for some minutes.", (("Start the clock", Control.HURRY),))
    if scene.near.is_hurried and scene.clock is not None:
        return Banner("A clock is running. If you don’t move in time, the computer will.")
    return None


def _slowly(scene: Scene) -> Buttons:
    return (("Finish it slowly", Control.SLOW),) if Control.SLOW in scene.allowed else ()


def _are(sitters: list[Sitter]) -> str:
    return f"{listed([sitter.name for sitter in sitters])} {'are' if sitters[1:] else 'is'}"


def _expiry(scene: Scene) -> str:
    return f"After {scene.lasts_idle} it expires, unrated."


def _absence(scene: Scene) -> Banner | None:
    away = [sitter for sitter in scene.other_people if sitter.away]
    if not scene.view.hands and (way_on := _way_on(scene)):
        gone = [sitter for sitter in away if sitter.waited_enough_for]
        return Banner(f"{_are(gone)} away, and the deal can’t begin without them.", way_on)
    if not (away and scene.view.hands and scene.format.absence.house_bot):
        return None
    if excused := [sitter for sitter in away if sitter.excuse]:
        we = "all" if scene.has_many_seats else "both"
        paused = excused[0].excuse == Excuse.PAUSED
        why = "They last saw it paused" if paused else f"You {we} left it"
        return Banner(
            f"The game waits for {listed([sitter.name for sitter in excused])}. {why}.",
            _way_on(scene),
            note=f"{_without_them(scene)} {_expiry(scene)}",
        )
    far = max(away, key=lambda sitter: (sitter.waited_for, sitter.covered_in or 0))
    if far.claimable_in is None and not scene.has_many_seats:
        return None
    them = listed([sitter.name for sitter in away]) if scene.has_many_seats else "them"
    # Take the game comes later, so it goes first: the other button must not move for it.
    buttons: Buttons = (("Take the game", Act.TAKE),) if Act.TAKE in scene.allowed else ()
    seconds = None
    if far.waited_for:
        sentence = f"Waiting{f' for {them}' * scene.has_many_seats}. Nobody plays their cards."
    elif far.covered_in:
        sentence, seconds = f"{_are(away)} away. The computer plays in", far.covered_in
    elif far.claimable_in:
        sentence = "The computer is playing for them. You can take the game in"
        seconds = far.claimable_in
    else:
        sentence = f"The computer is playing for {them}."
    if Control.WAIT in scene.allowed:
        buttons += (
            ("Let the computer play", Control.COVER)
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


def _without_them(scene: Scene) -> str:
    if scene.has_many_seats:
        return "The computer plays for them only if one of you asks it to."
    return "Nobody plays for them, and the game can’t be taken."


def _of_taking_over(scene: Scene) -> str:
    view = scene.view
    if Control.TAKE_OVER in scene.allowed:
        return "Taking over shuffles the rest afresh, so you can check the deals so far."
    if view.proposed:
        return "Shuffling afresh…"
    if not scene.far.deal_taken_over:
        later = "Between hands, you can have the rest shuffled afresh."
        return "" if scene.phase is Phase.SHOW else later
    if len(view.commitments[-1].pledges) == 1:
        return "You took over the deal. You can check the earlier hands under A fair deal."
    return "Your part of the new shuffle came too late, so the deal stays as it was."


def _offer(scene: Scene) -> Banner | None:
    if scene.near.offers_pause:
        return Banner(
            f"You asked for a pause. The game goes on until {scene.far.name} agrees.",
            (("Withdraw", Control.PLAY_ON),),
        )
    if scene.far.offers_pause:
        # Pause is withheld while a player counts their own hand.
        how = "Finish your count first" if scene.to_count else "Press Pause to agree, or play on"
        return Banner(f"{scene.far.name} would like a pause. {how}.")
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
    if not (scene.format.timing.may_become_slow and hand) or hand.seen.discarded:
        return None
    return Banner(cost_of_leaving(scene))


def _stand_in(scene: Scene) -> Banner | None:
    """What the house bot has done for someone who is now here."""
    deeds = while_away.deeds(scene.view.hand) if scene.view.hand else ()
    is_told = deeds or scene.unread_count  # Otherwise they have read of it, and pressed Next hand.
    earlier = while_away.hands_played(scene, before_this_one=True) if is_told else ""
    also = f"{earlier} {while_away.taking_over(scene)}".strip()
    if not scene.format.timing.turn_clock and deeds:
        return Banner("While you were away, the computer", deeds=deeds, note=also)
    warning = "Miss three turns in a row and you count as away, which can lose you the game."
    if deeds:
        note = f"{also} {warning}".strip()
        return Banner("You didn’t move in time, so the computer", deeds=deeds, note=note)
    if also or not scene.format.timing.turn_clock:
        return Banner(also) if also else None
    if scene.unread_count:
        return Banner("Time ran out on this count, and the game has gone on.", note=warning)
    if scene.far.missed_turns:
        return Banner(f"{scene.far.name} ran out of time, so the computer moved for them.")
    return None


def _afresh(scene: Scene) -> Banner | None:
    hand = scene.view.hand
    if scene.afresh_for is None or (hand and (hand.number > 1 or hand.seen.discarded)):
        return None
    whose = scene.whose(scene.afresh_for)
    fate = "lost" if scene.sitter(scene.afresh_for).is_a_bot else "left in another browser"
    return Banner(f"{whose} part of the shuffle was {fate}, so it was redone.")


def _resigned(scene: Scene) -> Banner | None:
    """For the hand in which the house bot first plays their cards."""
    hand, resigned = scene.view.hand, scene.view.resigned
    if not (hand and resigned):
        return None
    earlier = (
        (move.seat, by_bot)
        for past in scene.view.hands[-2:-1]
        for move, by_bot in while_away.moves_in(past)
    )
    new = resigned - {seat for seat, by_bot in earlier if by_bot}
    sentence = f"{scene.all_of(new)} resigned, so the computer is playing their cards."
    return Banner(sentence) if new else None
