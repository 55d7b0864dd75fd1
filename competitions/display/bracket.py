"""A knockout as it is drawn: each round a column, with its byes and the ties to come."""

from collections.abc import Callable
from dataclasses import dataclass

from competitions.models import Entrant, Pairing
from competitions.nights import knockout, playoffs
from competitions.nights.playoffs import Draw
from competitions.nights.sheet import Sheet

Naming = Callable[[Entrant], str]


@dataclass(frozen=True, slots=True)
class Place:
    name: str = ""  # empty until someone comes through
    seed: int | None = None
    has_won: bool = False
    games: int | None = None  # won, in a tie played here


@dataclass(frozen=True, slots=True)
class Tie:
    places: list[Place]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Bracket:
    title: str
    rounds: list[tuple[str, list[Tie]]]
    winner: str


def brackets(sheet: Sheet, name: Naming = str) -> list[Bracket]:
    titles = "The knockout" if sheet.night.is_a_knockout else "The playoffs", "The consolation"
    return [
        _bracket(title, draw, name)
        for title, draw in zip(titles, playoffs.draws(sheet), strict=True)
        if draw.line
    ]


def _bracket(title: str, draw: Draw, name: Naming) -> Bracket:
    size, stored = len(draw.line), draw.by_players

    def place(number: int | None, tie: Pairing | None) -> Place:
        if not number:
            return Place("Bye" if number == knockout.BYE else "")
        entrant = draw.players[number - 1]
        has_won = bool(tie and tie.outcome and tie.outcome.winner == entrant)
        games = tie.match.wins[tie.second == entrant] if tie and tie.played else None
        return Place(name(entrant), entrant.seed, has_won, games)

    def drawn(one: int | None, other: int | None) -> Tie:
        tie = stored.get((one or 0, other or 0)) or stored.get((other or 0, one or 0))
        return Tie([place(one, tie), place(other, tie)], _note(tie) if tie else "")

    rounds = [
        (knockout.round_name(number, size), [drawn(*each) for each in ties])
        for number, ties in enumerate(knockout.bracket(draw.line, draw.winners), start=1)
        if not all(knockout.BYE in each for each in ties)
    ]
    return Bracket(title, rounds, name(draw.winner) if draw.winner else "")


def _note(tie: Pairing) -> str:
    if tie.settled:
        return "" if tie.absent is None else "A walkover"
    return ("Playing" if tie.game_id else "") if tie.night.is_here else f"Board {tie.board}"
