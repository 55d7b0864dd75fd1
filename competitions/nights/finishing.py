"""A club game's ending becomes its pairing's result, in the same transaction."""

from contextlib import suppress

from django.dispatch import receiver

from competitions.honours import BIG_HANDS
from competitions.models import Night, Pairing
from competitions.nights.changes import changing_night
from competitions.nights.seating import CLUB, NEXT_GAME
from games.engine.events import Shown
from games.engine.items import points_of
from games.gamelog.commitment import owing
from games.gamelog.entries import Act
from games.gamelog.state import GameState, Phase, Reason
from games.signals import table_changed
from games.store.table import Table
from push import outbox


@receiver(table_changed)
def follow_the_game(table: Table, **_: object) -> None:
    """Not on `game_ended`: by now it has been rated, and has its sequel if it began afresh."""
    if table.format is not CLUB:
        return
    if table.state.phase is Phase.COMMITTING:
        for seat in table.people:
            if seat.player and not seat.away_since:
                outbox.withdraw(seat.player, NEXT_GAME)
    elif table.state.result:
        _hand_in(table)


def _hand_in(table: Table) -> None:
    awaiting = Pairing.objects.filter(game=table.game, settled=False)
    if (night_id := awaiting.values_list("night", flat=True).first()) is None:
        return
    table.save()  # So that the next game between these two finds this one over.
    with suppress(Night.DoesNotExist), changing_night(night_id) as sheet:
        for pairing in sheet.pairings:
            if pairing.game_id == table.game.pk and not pairing.settled:
                _record(pairing, table)
                pairing.save()


def _record(pairing: Pairing, table: Table) -> None:
    state = table.state
    assert state.result
    if table.game.sequel_id:
        pairing.game_id = table.game.sequel_id
        return
    for seat in _gone_from(state):
        if entrant := pairing.sides[pairing.side_at(seat)]:
            entrant.has_left = True
            entrant.save(update_fields=["has_left"])
    _note_the_big_hands(pairing, state)
    if pairing.is_playoff:
        _record_in_a_tie(pairing, state)
    elif not state.hands:
        pairing.game = pairing.absent = None  # It begins again, with whoever is left.
    else:
        _record_in_a_round(pairing, state)


def _note_the_big_hands(pairing: Pairing, state: GameState) -> None:
    for event in (each for hand in state.hands for each in hand.state.events):
        points = points_of(event.items) if isinstance(event, Shown) and event.counted else 0
        if points in BIG_HANDS and (entrant := pairing.sides[pairing.side_at(event.seat)]):
            person = entrant.people[event.seat // 2]
            person.big_hands.append(points)
            person.save(update_fields=["big_hands"])


def _gone_from(state: GameState) -> set[int]:
    """The seats of those whom nobody should wait for again."""
    assert state.result
    if state.result.reason is Reason.EXPIRED:
        return set(state.people)
    if state.result.reason is Reason.TAKEN:
        return set(state.people - {state.result.winner})
    if (off := state.called_off) and off.act is Act.ABORT:
        return owing(state.commitments[0].pledges) if off.seat is None else {off.seat}
    return set()


def _record_in_a_round(pairing: Pairing, state: GameState) -> None:
    assert state.result
    winner, pairing.settled = state.result.winner, True
    if state.result.reason is Reason.EXPIRED and not all(pairing.sides):
        winner = 1  # Or walking away from the computer would undo a loss.
    if winner is not None:
        pairing.winner, pairing.skunk = pairing.side_at(winner), bool(state.result.skunks)
        pairing.spread = max(1, state.scores[winner] - state.scores[1 - winner])


def _record_in_a_tie(tie: Pairing, state: GameState) -> None:
    if state.hands:
        tie.played = list(tie.match.after(state.result, state.hands[0].state.dealer).played)
    if (winner := tie.match.winner) is None:
        tie.game = None
    else:
        tie.winner, tie.settled = winner, True
