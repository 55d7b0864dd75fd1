"""Gathering what a challenge's page compares: the reader's game, one other, and par's."""

from dataclasses import dataclass
from functools import partial

from accounts_anon.models import Player
from duplicate import tables
from duplicate.cards import PLAYER
from duplicate.models import Attempt, Challenge
from duplicate.side_by_side import Played
from duplicate.tables import Field, Group, Row
from games.bots.cores import STUDY
from games.bots.levels import EXPERT, VERSIONS
from games.models import Game, Review
from games.store import reviews
from games.store.states import states_of
from web.throttling import in_a_child


@dataclass(frozen=True, slots=True)
class Comparison:
    field: Field
    groups: list[Group]
    mine: Row | None
    rival: Row | None
    games: list[Played]  # the reader's, the rival's and then par's, of those that there are
    unchecked: set[str]  # the listed games whose reviews have failed

    @property
    def attempts(self) -> list[Attempt]:
        return [row.attempt for group in self.groups for row in group.rows]


def compare(challenge: Challenge, reader: Player, asked_for: str) -> Comparison:
    """`asked_for` is the id of the player to compare with, who must be in one of the tables."""
    field = tables.field_of(challenge)
    groups = tables.groups_of(challenge, reader, field)
    rows = [row for group in groups for row in group.rows if row.attempt.ended_at]
    mine = next((row for row in rows[::-1] if row.attempt.player == reader), None)
    others = [row for row in rows if row.attempt.player != reader]
    rival = min(others, key=partial(_precedence, challenge, asked_for), default=None)
    people = [mine._replace(name="You")] if mine else []
    games = _games_of([*people, *filter(None, [rival])])
    waiting = [row.attempt.game_id for row in rows if row.attempt.is_being_reviewed]
    unchecked = {*reviews.given_up().filter(pk__in=waiting).values_list("pk", flat=True)}
    return Comparison(field, groups, mine, rival, [*games, _par(challenge)], unchecked)


def _precedence(challenge: Challenge, asked_for: str, row: Row) -> tuple[bool, ...]:
    """Whoever is asked for, or else someone who finished, and of those the sender."""
    player = row.attempt.player_id
    return str(player) != asked_for, row.attempt.margin is None, player != challenge.sender_id


def _games_of(rows: list[Row]) -> list[Played]:
    ids = [row.attempt.game_id for row in rows]
    games, reviewed = Game.objects.in_bulk(ids), Review.objects.filter(due_at=None).in_bulk(ids)
    return [
        Played(row.name, state, reviews.read(reviewed[pk]) if pk in reviewed else ())
        for row, pk, state in zip(rows, ids, states_of([games[pk] for pk in ids]), strict=True)
    ]


def _par(challenge: Challenge) -> Played:
    """It takes a second or two, for the first who asks."""
    cards = challenge.cards
    if challenge.par is None:
        challenge.par = in_a_child(STUDY, partial(cards.played_by, EXPERT))
        Challenge.objects.filter(pk=challenge.pk).update(par=challenge.par)
    signature = next(by for _, seat, _, by in challenge.par if seat == PLAYER)
    return Played(VERSIONS[signature].label, cards.after(challenge.par))
