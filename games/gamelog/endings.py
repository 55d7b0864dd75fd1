"""The ways that a game ends, and asking for a rematch once it has."""

from dataclasses import replace

from games.engine.errors import Refusal, WrongPhase
from games.gamelog import dealing, errors
from games.gamelog.entries import Entry
from games.gamelog.state import GameState, Reason, Result


def after_a_move(game: GameState) -> GameState:
    """The game, ended if its latest hand has ended it."""
    hand, scores = game.hands[-1], game.scores
    if game.solo and hand.is_counted:
        best = [side for side, score in enumerate(scores) if score == max(scores)]
        return _end(game, Reason.HAND_PLAYED, winner=best[0] if len(best) == 1 else None)
    if hand.state.winner is None:
        return game
    reason = Reason.for_reaching(game.rules.target)
    return _end(game, reason, hand.state.winner, game.rules.skunks(min(scores)))


def resign(game: GameState, entry: Entry) -> GameState:
    """It ends a game of two. One of more goes on, for as long as a person is left to play it."""
    rules, seat = game.rules, entry.actor
    if rules.seats > 2 and (people := game.people - {seat}):
        bots, resigned = game.bots | {seat}, game.resigned | {seat}
        game = replace(game, people=people, bots=bots, resigned=resigned)
        return dealing.deal_if_ready(game) if game.is_between_hands else game
    rivals = [side for side in map(rules.side_of, rules.after(seat)) if side != rules.side_of(seat)]
    stayed = [side for side in rivals if game.resigned.isdisjoint(rules.seats_of(side))] or rivals
    return _end(game, Reason.RESIGNED, winner=max(stayed, key=lambda side: game.scores[side]))


def take(game: GameState, entry: Entry) -> GameState:
    return _end(game, Reason.TAKEN, winner=entry.actor)


def abort(game: GameState, entry: Entry) -> GameState:
    return _end(replace(game, called_off=entry), Reason.ABORTED)


def halt(game: GameState, entry: Entry) -> GameState:
    return replace(game if game.result else abort(game, entry), closed=True)


def expire(game: GameState, entry: Entry) -> GameState:
    return _end(game if entry.seat is None else replace(game, called_off=entry), Reason.EXPIRED)


def rematch(game: GameState, entry: Entry) -> GameState:
    return replace(game, want_rematch=game.want_rematch | {entry.actor})


def withdraw(game: GameState, entry: Entry) -> GameState:
    return replace(game, want_rematch=game.want_rematch - {entry.actor})


def refusal_to_take(game: GameState, _: Entry) -> Refusal | None:
    if game.rules.seats > 2:
        return errors.NotAllowed("With more than two playing, nobody can take the game.")
    return None


def refusal_to_rematch(game: GameState, entry: Entry) -> Refusal | None:
    if not game.is_full:
        return WrongPhase("Nobody sat down, so there is nobody to play again.")
    if entry.seat in game.want_rematch:
        return errors.Repeated("You have already asked for a rematch.")
    if game.want_rematch >= game.people:
        return errors.NotAllowed("The rematch has already begun.")
    return None


def refusal_to_withdraw(game: GameState, entry: Entry) -> Refusal | None:
    if game.want_rematch >= game.people:
        return errors.NotAllowed("The rematch has already begun.")
    if entry.seat not in game.want_rematch:
        return errors.Repeated("You aren’t asking for a rematch.")
    return None


def _end(game: GameState, reason: Reason, winner: int | None = None, skunks: int = 0) -> GameState:
    return replace(game, result=Result(reason, winner, skunks), proposed=None, paused=False)
