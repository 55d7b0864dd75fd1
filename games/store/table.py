"""A game's row, its seats and the state of its log, which know what has been changed in them."""

from copy import copy
from dataclasses import dataclass, field
from functools import cache

from django.db.models import F, Model

from accounts_anon.models import Player
from games.formats import Format
from games.gamelog.earlier import at_the_count
from games.gamelog.entries import Entry
from games.gamelog.state import GameState
from games.models import Game, Seat

_ON_NO_PAGE = ["due_at"]


@dataclass(slots=True)
class Table:
    game: Game
    seats: list[Seat]
    state: GameState
    appended: tuple[Entry, ...] = field(default=(), init=False, repr=False)  # since it was loaded
    _as_saved: list[tuple[Model, dict[str, object]]] = field(init=False, repr=False)
    _is_news: bool = field(default=False, init=False, repr=False)

    def __post_init__(self) -> None:
        self._as_saved = [(row, dict(vars(row))) for row in (self.game, *self.seats)]

    @property
    def format(self) -> Format:
        return self.game.kind

    @property
    def people(self) -> list[Seat]:
        """Those who are still playing."""
        return [seat for seat in self.seats if seat.player_id and not seat.resigned]

    @property
    def all_here(self) -> bool:
        return not any(seat.away_since for seat in self.people)

    @property
    def can_be_played_again(self) -> bool:
        gone = any(seat.player and seat.player.deleted for seat in self.people)
        never_met = self.format.from_the_queue and not self.state.hands
        replaced = self.game.sequel_id and not self.state.want_rematch
        stopped = gone or never_met or replaced or self.state.closed
        return self.format.rematches and self.state.is_full and not stopped

    @property
    def has_changed(self) -> bool:
        """Since it was loaded, in any way that a page might show."""
        return self._is_news or any(columns != _ON_NO_PAGE for _, columns in self._unsaved())

    @property
    def can_be_watched(self) -> bool:
        return self.format.company.watchers and not any(seat.bars_watchers for seat in self.seats)

    def changes_to_the_game_alone(self) -> dict[str, object]:
        """The new values of its row's columns. Empty if anything else is different too."""
        match self._unsaved():
            case [(Game(), columns)] if not self._is_news:
                return {column: getattr(self.game, column) for column in columns}
        return {}

    def copy(self, **columns: object) -> "Table":
        """One to change, as if it had just been loaded with these columns of the game."""
        game, seats = copy(self.game), list(map(copy, self.seats))
        vars(game).update(columns)
        for seat in seats:
            seat.game = game
        return Table(game, seats, self.state)

    def is_closed_to(self, player: Player | None) -> bool:
        """A game whose watchers are kept out is for its players alone, until it is over."""
        is_barred = any(seat.bars_watchers for seat in self.seats) and self.state.is_full
        return is_barred and not self.state.result and self.seat_of(player) is None

    def as_seen_from(self, seat: int | None) -> GameState:
        """A slow game deals on by itself, but a seat stays at the count until it has read it.

        With no seat, that is until everyone has.
        """
        if self.state.result or not self.format.timing.calls_to_turns:
            return self.state
        readers = [each for each in self.people if seat in (None, each.index)]
        unread = [each.unread_count for each in readers if each.unread_count]
        return at_the_count(self.state, min(unread)) if unread else self.state

    def others(self, seat: int) -> list[Seat]:
        """The other people's seats."""
        return [each for each in self.people if each.index != seat]

    def opponent_of(self, seat: int) -> Seat:
        """Where two play. It is the seat itself, while that is the only one taken."""
        return self.seats[(seat + 1) % len(self.seats)]

    def seat_of(self, player: Player | None) -> int | None:
        if player is None or player.pk is None:
            return None
        return next((seat.index for seat in self.seats if seat.player_id == player.pk), None)

    def add(self, seat: Seat) -> None:
        seat.game, seat.index = self.game, len(self.seats)
        seat.save()
        self.seats.append(seat)
        self._as_saved.append((seat, dict(vars(seat))))

    def reseat(self, seats: list[Seat]) -> None:
        """Before the log has them: keep just these seats, and number them in this order."""
        self.save()
        rows = Seat.objects.filter(game=self.game)
        rows.exclude(pk__in=[seat.pk for seat in seats]).delete()
        rows.update(index=F("index") + len(self.seats))  # No two may ever share a number.
        for index, seat in enumerate(seats):
            seat.index = index
            seat.save(update_fields=["index"])
        self.seats = seats
        self.__post_init__()
        self.redraw()

    def redraw(self) -> None:
        """For a change that its pages show, but that is in none of its own rows."""
        self._is_news = True

    def save(self) -> None:
        """Write whichever columns of the game and its seats have changed."""
        for row, columns in self._unsaved():
            row.save(update_fields=columns)
            self._is_news |= columns != _ON_NO_PAGE
        self.__post_init__()

    def _unsaved(self) -> list[tuple[Model, list[str]]]:
        return [
            (row, columns)
            for row, was in self._as_saved
            if (now := vars(row)) != was and (columns := _differing(_columns(type(row)), was, now))
        ]


def _differing(columns: list[str], was: dict[str, object], now: dict[str, object]) -> list[str]:
    """A deferred one is in neither."""
    return [column for column in columns if column in was and was[column] != now[column]]


@cache
def _columns(model: type[Model]) -> list[str]:
    return [column.attname for column in model._meta.concrete_fields]
