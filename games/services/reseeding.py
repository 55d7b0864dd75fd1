"""Changing the seeds in the middle of a game: taking over the deal, and undoing that."""

import secrets

from games.match.entries import Act, Entry
from games.match.errors import NotAllowed, Repeated
from games.match.state import Phase
from games.services import timers
from games.services.log import append
from games.services.tables import Table


def new_master() -> str:
    return secrets.token_hex(32)


def may_take_over(table: Table, seat: int) -> bool:
    """Whether `take_over` would do so now."""
    match, absent = table.match, table.opponent_of(seat)
    if timers.claimable_from(table, absent) is None or absent.deal_taken_over:
        return False
    asked = match.proposed or {seat} in match.hands[-1].reseeded_by
    return match.phase is Phase.SHOW and not asked


def take_over(table: Table, seat: int) -> None:
    absent = table.opponent_of(seat)
    if timers.claimable_from(table, absent) is None:
        raise NotAllowed("The deal can be taken over only while your opponent keeps you waiting.")
    if absent.deal_taken_over:
        raise Repeated("The deal can be taken over only once each time that they are away.")
    append(table, Entry(Act.RESEED, seat, new_master()))
    absent.deal_taken_over = True
    absent.save()


def include_everyone_again(table: Table) -> None:
    """Between hands, ask for new seeds if the present ones lack a player who is now back."""
    match = table.match
    if match.phase is not Phase.SHOW or match.proposed or match.paused or not table.all_here:
        return
    if match.people not in (match.commitments[-1].seats, *match.hands[-1].reseeded_by):
        append(table, Entry(Act.RESEED, value=new_master()))
