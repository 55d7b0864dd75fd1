"""How a game ended, and where that leaves its players."""

from dataclasses import dataclass

from games.calls.speech import listed, span
from games.engine.events import Caught, Pegged, Slip
from games.formats import RATED_FORM
from games.gamelog.entries import Act, Why, left_out_by
from games.gamelog.state import Reason, Result
from games.outcomes import Tally
from table.scene import while_away
from table.scene.scene import Scene

_SKUNKS = ("", " A skunk!", " A double skunk!")


@dataclass(frozen=True, slots=True)
class Ending:
    headline: str
    detail: str
    rating: str
    is_a_win: bool
    while_away: str
    margin: str  # nothing, unless it was played to the end


def ending(scene: Scene, result: Result) -> Ending:
    playing = scene.view.seat is not None and not scene.near.resigned
    could_be_rated = scene.is_full and scene.format.record.in_statistics and not scene.view.solo
    return Ending(
        *_words(scene, result),
        rating=_rating(scene, result) if could_be_rated else "",
        is_a_win=playing and result.winner == scene.sides[0],
        while_away=while_away.summary(scene),
        margin=_margin(scene),
    )


def tally(scene: Scene) -> list[tuple[str, int, str]]:
    """Who, their wins and their skunks; nothing until someone has won."""
    return [
        (scene.side_name(side), scene.tallies[side].wins, _skunks(scene.tallies[side]))
        for side in scene.sides
        if any(each.wins for each in scene.tallies)
    ]


def _margin(scene: Scene) -> str:
    view = scene.view
    *_, second, most = sorted(view.scores)
    if most != view.rules.target:
        return ""
    behind = 0 if view.seat is None else most - view.scores[scene.sides[0]]
    if behind and len(scene.sides) > 2:
        return f"You finished {behind} behind."
    return f"A margin of {most - second}."


def _words(scene: Scene, result: Result) -> tuple[str, str]:
    if result.reason is Reason.HAND_PLAYED:
        points = " to ".join(map(str, sorted(scene.view.scores, reverse=True)))
        tied = result.winner is None
        return "A tie" if tied else f"{scene.who(result.winner or 0)} won the hand", f"{points}."
    if scene.format.from_the_queue and not scene.is_full:
        return "Search ended", "Nobody else sat down at this table."
    if result.reason is Reason.EXPIRED:
        return "No winner" if scene.view.called_off else "This game expired", _why_expired(scene)
    if result.winner is None:
        return "Called off", _why_called_off(scene)
    what = (
        "" if scene.match is None else " the game" if scene.match.winner is None else " the match"
    )
    stayed = set(scene.view.rules.seats_of(result.winner)) - scene.view.resigned
    headline = f"{scene.all_of(stayed) or 'The computer'} won{what}"
    loser = scene.view.rules.after(result.winner)[0]
    if result.reason is Reason.RESIGNED:
        people = [seat for seat in scene.seats if not scene.sitter(seat).level]
        return headline, f"{scene.all_of(people if scene.has_many_seats else [loser])} resigned."
    if result.reason is Reason.TAKEN:
        return headline, f"{scene.who(loser)} stayed away too long."
    first, *others = map(str, sorted(scene.view.scores, reverse=True))
    scores = f"{first} to {listed(others)}{_by_a_slip(scene)}.{_skunked(scene, result)}"
    if resigned := scene.view.resigned:
        return headline, f"{scores} {scene.all_of(resigned)} resigned, and so lost."
    return headline, scores


def _by_a_slip(scene: Scene) -> str:
    events = scene.view.hands[-1].seen.events
    winning = max(index for index, event in enumerate(events) if isinstance(event, Pegged))
    if not isinstance(cause := events[winning - 1], Caught):
        return ""
    slips = {Slip.OVERCLAIM: "an overclaim", Slip.FALSE_CALL: "a false call"}
    return f", on {slips.get(cause.slip, 'a call of muggins')}"


def _skunked(scene: Scene, result: Result) -> str:
    view = scene.view
    if len(scene.sides) == 2:
        counts_twice = result.skunks and scene.match and scene.match.skunk_is_two
        return _SKUNKS[result.skunks] + (" It counts as two games." if counts_twice else "")
    sentences = []
    for skunks, how in ((1, "skunked"), (2, "double-skunked")):
        if sides := [n for n in scene.sides if view.rules.skunks(view.scores[n]) == skunks]:
            were = "were" if sides[1:] or view.seat in sides else "was"
            sentences.append(f" {scene.all_of(sides)} {were} {how}!")
    return "".join(sentences)


def _why_expired(scene: Scene) -> str:
    if entry := scene.view.called_off:
        absent = scene.who(scene.view.rules.after(entry.actor)[0], me="you")
        return f"{scene.who(entry.actor)} stopped waiting for {absent}, so nobody won."
    if not scene.is_full:
        days = scene.format.timing.lasts_unjoined.days
        within = "within a day" if days == 1 else f"within {days} days"
        return f"It wasn’t full {within}." if scene.sitters[1:] else f"Nobody joined {within}."
    if deserted := scene.format.absence.lasts_deserted:
        left = "Both left it" if scene.is_between_people else "It was left"
        return f"{left} for {span(deserted.total_seconds() / 60)}."
    return f"Nobody moved for {scene.lasts_idle}."


def _why_called_off(scene: Scene) -> str:
    entry = scene.view.called_off
    assert entry
    if entry.act is Act.HALT:
        return "This game was ended by the site’s operator."
    if entry.seat is None:
        return "Someone didn’t sit down in time, so no card was dealt."
    if absent := left_out_by(entry):
        return f"{scene.all_of(absent)} had left the table, so the others began with the computer."
    if entry.value == Why.AFRESH:
        return f"{scene.whose(entry.seat)} part of the shuffle was left in another browser."
    if entry.value == Why.ALTERED:
        browser = f"{scene.whose(entry.seat)} browser"
        return f"{browser} stopped it: the shuffle was changed after it had been agreed."
    return f"{scene.who(entry.seat)} called it off before any card was dealt."


def _why_never_rated(scene: Scene) -> str:
    if any(sitter.is_a_bot for sitter in scene.sitters):
        return "Unrated, like every game with a bot."
    if not scene.is_between_people:
        return "Unrated, like every game against the computer."
    if scene.format.timing.calls_to_turns:
        return "Unrated, like every slow game."
    if scene.view.rules.name != RATED_FORM.name:
        return "Unrated: only the standard game is rated."
    return ""


def _rating(scene: Scene, result: Result) -> str:
    if why := _why_never_rated(scene):
        return why
    if not scene.rated:
        series = scene.format.series
        return f"Unrated, as the {series.arranger if series else 'host'} chose."
    if result.winner is None:
        return "Unrated, as nobody won."
    if not scene.rating_changes:
        return "Unrated: only a pair’s first five games in a day are rated."
    seat = scene.seats[0]
    moved = scene.rating_changes[seat]
    if moved.void:
        return "Unrated: the site’s operator voided this game."
    sentence = f"{scene.whose(seat)} rating"
    if not moved.may_gain:
        why = f"the computer made over a quarter of the moves for {scene.who(seat, me='you')}"
        if not moved.by_house_bot:
            why = "only five wins that newcomers give up early can raise it"
        return f"{sentence} stays at {moved.after:.0f}: {why}."
    return f"{sentence}: {moved.after:.0f} ({moved.change:+.1f})."


def _skunks(tally: Tally) -> str:
    kinds = ((tally.skunks, "skunk"), (tally.double_skunks, "double skunk"))
    return listed([f"{times} {kind}{'s' * (times > 1)}" for times, kind in kinds if times])
