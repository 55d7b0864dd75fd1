"""The people that a player has played in a private room. Their games are all that is stored."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts_anon.models import Player
from games.engine.rules import RULES
from games.gamelog.state import Phase, Reason
from games.models import Invitation, Parting, Seat
from games.players.game_lists import is_void
from games.store.redrawing import redraw_tables_of

_UNDEALT = Q(game__phase__in=(Phase.WAITING, Phase.COMMITTING)) | Q(game__reason=Reason.ABORTED)


@dataclass(frozen=True, slots=True)
class Regular:
    """The figures are of games on opposite sides, in every form."""

    id: int
    name: str
    last_game: str
    wins: int
    losses: int
    skunks_for: int
    skunks_against: int
    streak: int  # wins in a row, or less than none for losses


@dataclass(frozen=True, slots=True)
class Rivalry:
    in_all: Regular
    by_form: dict[str, Regular]  # of each form that the two have played


class _Meeting(NamedTuple):
    other: int
    name: str
    game: str
    begun_at: datetime
    rules: str
    my_seat: int
    their_seat: int
    winner: int | None
    is_known: bool  # to this player: not void, nor behind a count that they have yet to make
    skunks: int
    my_score: int
    their_score: int
    i_resigned: bool
    they_resigned: bool


def regulars_of(player: Player, *, only: int | None = None) -> list[Regular]:
    """Whoever was played last comes first."""
    return list(map(_regular, _meetings_by_regular(player, only)))


def rivalry(player: Player, other: int) -> Rivalry | None:
    """None unless `other` is one of their regulars."""
    if not (found := _meetings_by_regular(player, other)):
        return None
    [meetings] = found
    played = {name: [each for each in meetings if each.rules == name] for name in RULES}
    by_form = {name: _regular(each) for name, each in played.items() if each}
    return Rivalry(_regular(meetings), by_form)


@transaction.atomic
def remove(player: Player, other: int) -> None:
    """From each other's lists, until they choose to sit down together again."""
    if not regulars_of(player, only=other):
        return
    for one, another in sorted([(player.pk, other), (other, player.pk)]):
        Parting.objects.update_or_create(
            player_id=one, other_id=another, defaults={"at": timezone.now()}
        )
        Invitation.objects.filter(guest=one, game__seats__player=another).delete()
        together = Seat.objects.filter(player=one, game__seats__player=another, game__sequel=None)
        together.update(declines=True)
        together.filter(game__phase=Phase.OVER).update(turn_since=None)
    redraw_tables_of([player.pk])


def _meetings_by_regular(player: Player, only: int | None) -> list[list[_Meeting]]:
    if player.pk is None:
        return []
    by_player: dict[int, list[_Meeting]] = defaultdict(list)
    for meeting in _meetings(player, only):
        by_player[meeting.other].append(meeting)
    parted = dict(player.partings.values_list("other", "at")) if by_player else {}
    return [
        meetings
        for other, meetings in by_player.items()
        if other not in parted or any(each.begun_at > parted[other] for each in meetings)
    ]


def _meetings(player: Player, only: int | None) -> list[_Meeting]:
    theirs = Seat.objects.filter(
        game__seats__player=player,
        game__room__isnull=False,
        player__deleted=False,
        player__is_bot=False,
    )
    still_counting = Q(my_counting=True) if player.self_count else Q(pk=None)
    rows = (
        (theirs if only is None else theirs.filter(player=only))
        .annotate(
            my_seat=F("game__seats__index"),
            my_score=F("game__seats__score"),
            i_resigned=F("game__seats__resigned"),
            my_counting=F("game__seats__still_counting"),
        )
        .annotate(is_known=~is_void() & ~still_counting)
        .exclude(_UNDEALT | Q(player=player))
        .order_by(Coalesce("game__ended_at", "game__created_at").desc())
        .values_list(
            *("player", "player__name", "game", "game__created_at", "game__rules", "my_seat"),
            *("index", "game__winner", "is_known", "game__skunks", "my_score", "score"),
            *("i_resigned", "resigned"),
        )
    )
    return [_Meeting(*row) for row in rows]


def _regular(meetings: list[_Meeting]) -> Regular:
    results = [result for result in map(_result, meetings) if result]
    streak = len(list(takewhile(lambda result: result[0] == results[0][0], results)))
    latest = meetings[0]
    return Regular(
        id=latest.other,
        name=latest.name,
        last_game=latest.game,
        wins=sum(won for won, _ in results),
        losses=sum(not won for won, _ in results),
        skunks_for=results.count((True, True)),
        skunks_against=results.count((False, True)),
        streak=streak if results and results[0][0] else -streak,
    )


def _result(meeting: _Meeting) -> tuple[bool, bool] | None:
    """Whether this player won, and whether by a skunk. None unless one beat the other."""
    rules = RULES[meeting.rules]
    mine, theirs = rules.side_of(meeting.my_seat), rules.side_of(meeting.their_seat)
    if mine == theirs or meeting.winner is None or not meeting.is_known:
        return None
    if meeting.i_resigned or meeting.they_resigned:  # whatever the house bot made of their cards
        return (
            None if meeting.i_resigned == meeting.they_resigned else (meeting.they_resigned, False)
        )
    if meeting.winner not in (mine, theirs):
        return None
    losing_score = min(meeting.my_score, meeting.their_score)
    return meeting.winner == mine, bool(meeting.skunks and rules.skunks(losing_score))
