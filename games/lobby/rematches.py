"""Another game for the same seats: the next of a match, a rematch, or a fresh start."""

from dataclasses import replace

from django.dispatch import receiver

from games.bots.levels import HOUSE_BOT
from games.gamelog import acts
from games.gamelog.entries import Act, Entry, Why, starting_without
from games.gamelog.errors import NotAllowed
from games.lobby.starting import start
from games.matches import Match
from games.models import Game, Seat
from games.signals import game_ended
from games.store.changes import append
from games.store.table import Table
from web import rates
from web.limits import REMATCHES_PER_PLAYER


def offer(table: Table, seat: int) -> None:
    """The last to offer one starts it. A bot always agrees."""
    _ration(table, seat)
    if not table.state.want_rematch:  # It is a new turn for the others.
        for other in table.others(seat):
            other.turn_since, other.is_called = None, False
    table.seats[seat].declines = False
    bots = {other.index for other in table.others(seat) if not other.is_a_persons}
    if table.state.want_rematch | bots | {seat} >= table.state.people:
        _bring_back_whoever_resigned_and_stayed(table)
        append(table, *(Entry(Act.REMATCH, bot) for bot in sorted(bots)))
    append(table, Entry(Act.REMATCH, seat))
    if table.state.want_rematch >= table.state.people:
        start_rematch(table)


def start_rematch(table: Table) -> None:
    """A new game, with new seeds, for the same seats in the same room."""
    _follow_with(table, Game())


def start_afresh(table: Table, seat: int) -> None:
    """Call off a game whose `seat` has its seed on another device, and start one in its place.

    Another seed is already open, so a new one in the same game would be a re-roll.
    """
    opened = {pledge.seat for pledge in table.state.commitments[0].pledges if pledge.seed}
    if not opened or seat in opened:
        raise NotAllowed("This game can go on with the seeds that it has.")
    _ration(table, seat)
    append(table, Entry(Act.ABORT, seat, Why.AFRESH))
    table.save()  # So that it is no longer among the pair's rated games for the day.
    _follow_with(table, Game(afresh_for=seat, queued_at=table.game.queued_at))


def start_without(table: Table, seat: int, absent: list[int]) -> None:
    """A deal needs the seed of everyone in it, so it takes a new game to leave them out."""
    _ration(table, seat)
    append(table, starting_without(seat, absent))
    _follow_with(table, Game())


def take_back_the_offer(table: Table, seat: int) -> None:
    if not acts.refusal(table.state, withdrawal := Entry(Act.WITHDRAW, seat)):
        append(table, withdrawal)


@receiver(game_ended)
def note_if_its_match_goes_on(table: Table, **_: object) -> None:
    match = _match_now(table)
    table.game.match_goes_on = bool(match and match.played and match.winner is None)


def _bring_back_whoever_resigned_and_stayed(table: Table) -> None:
    for seat in table.seats:
        is_here = seat.player and seat.is_a_persons and not (seat.away_since or seat.player.deleted)
        if is_here and seat.index in table.state.resigned - table.state.want_rematch:
            append(table, Entry(Act.REMATCH, seat.index))


def _match_now(table: Table) -> Match | None:
    match, state = table.game.match, table.state
    return (
        match.after(state.result, state.hands[0].state.dealer) if match and state.hands else match
    )


def _ration(table: Table, seat: int) -> None:
    """These store a game with no request, which is what the site's other limits count."""
    if not rates.in_process.hit(REMATCHES_PER_PLAYER, str(table.seats[seat].player_id)):
        raise NotAllowed("That is a lot of new games. Please try again in ten minutes.")


def _follow_with(table: Table, new: Game) -> None:
    old = table.game
    new.format, new.rules, new.room, new.rated = old.kind.name, old.rules, old.room, old.rated
    match = _match_now(table)
    new.muggins = old.muggins
    new.match = replace(match, played=()) if match and match.winner is not None else match
    old.sequel = start(new, [_again(table, seat) for seat in table.seats])


def _again(table: Table, seat: Seat) -> Seat:
    """Nobody waits for a player who resigned: unless they are here, the computer sits in."""
    has_left = seat.resigned and seat.index not in table.state.want_rematch
    if has_left or seat.index in table.state.left_out:
        return Seat(level=HOUSE_BOT.name)
    return Seat(player=seat.player, level=seat.level, bars_watchers=seat.bars_watchers)
