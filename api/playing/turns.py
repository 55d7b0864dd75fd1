"""What a seat is asked, in the bot protocol's terms, and the entry that an answer stands for."""

from typing import Literal

from games.bots.observation import observe
from games.bots.protocol import fields_of
from games.engine.cards import Cards, codes
from games.engine.state import Stage
from games.engine.view import seat_view
from games.gamelog.commitment import owing
from games.gamelog.entries import Act, Entry, Why
from games.gamelog.receipt import written
from games.gamelog.state import Decision, GameState
from games.gamelog.view import table_view
from games.play.allowed import refusal
from games.play.moves import Request
from games.store.table import Table

Json = dict[str, object]

# For cards, the hand and the step. For a seed, the decision and the round.
TURN_ID = r"^([0-9]{1,4}|commit|open)\.[0-9]{1,4}$"


class Misfit(ValueError):
    """An answer that is not of its turn's kind."""


def turn_of(table: Table, seat: int) -> Json | None:
    """Only from the seat's views, which are allow-lists."""
    state = table.state
    if seeding := _seeding(table, seat):
        view = table_view(state, seat)
        commitments = [written(each) for each in (*view.commitments, view.proposed) if each]
        name = f"{seeding}.{state.seed_round}"
        return {"id": name, "decision": seeding, "commitments": commitments}
    if seat not in state.to_move or state.paused or seat in state.resigned:
        return None
    seen = seat_view(state.hands[-1].state, seat)
    if seen.stage is Stage.SHOW or seen.must_say_go:
        return None
    observation = observe(seen, random="")
    name = f"{state.decision.hand}.{state.decision.step}"
    return {"id": name, "decision": observation.decision, "observation": fields_of(observation)}


def waits_for(table: Table, seat: int) -> bool:
    """For a person, that may also be to say go, or to press Next hand."""
    is_awaited = seat in table.state.awaited and not (table.state.paused or table.state.result)
    return bool(_seeding(table, seat)) or (is_awaited and seat not in table.state.resigned)


def request_for(
    turn: str, seat: int, cards: Cards | None, digest: str | None, seed: str | None, why: Why | None
) -> Request:
    kind, number = turn.split(".")
    given = [each for each in (cards, digest, seed, why) if each is not None]
    match kind, len(given):
        case "commit", 1 if digest:
            return Request(Entry(Act.COMMIT, seat, digest), seed_round=int(number))
        case "open", 1 if seed:
            return Request(Entry(Act.OPEN, seat, seed), seed_round=int(number))
        case "open", 1 if digest:  # It has lost its seed, and offers another.
            return Request(Entry(Act.RECOMMIT, seat, digest), seed_round=int(number))
        case "commit" | "open", 1 if why:
            return Request(Entry(Act.ABORT, seat, why), seed_round=int(number))
        case "commit", _:
            raise Misfit('This turn takes "hash", and nothing else.')
        case "open", _:
            raise Misfit('This turn takes "seed", and nothing else.')
    decision = Decision(int(kind), int(number))
    if cards is None or len(given) > 1 or (decision.step and len(cards) != 1):
        raise Misfit('This turn takes "cards": those to throw, or the one to lay.')
    act = Act.PLAY if decision.step else Act.DISCARD
    return Request(Entry(act, seat, " ".join(codes(cards))), decision)


def was_done(state: GameState, request: Request) -> bool:
    """Whether just this answer is in the log already."""
    entry = request.entry
    if (decision := request.decision) is None:
        rounds = filter(None, (*state.commitments, state.proposed))
        mine = [each for one in rounds for each in one.pledges if each.seat == entry.seat]
        pledged = [each.seed if entry.act is Act.OPEN else each.hash for each in mine]
        return entry == state.called_off or entry.value in pledged
    if not 1 <= decision.hand <= len(state.hands):
        return False
    moves, seats = state.hands[decision.hand - 1].moves, state.rules.seats
    made = moves[seats + decision.step - 1 :][:1] if decision.step else moves[:seats]
    return any(
        (move.seat, move.act, move.by) == (entry.seat, entry.act, "")
        and sorted(move.value.split()) == sorted(entry.value.split())
        for move in made
    )


def _seeding(table: Table, seat: int) -> Literal["commit", "open"] | None:
    """A slow game takes a seat's hash while its room is still filling."""
    state = table.state
    if state.result:
        return None
    asked = state.unopened or (None if state.hands else state.commitments[0])
    if asked is None or seat not in owing(asked.pledges):
        return None
    if all(pledge.hash for pledge in asked.pledges):
        return "open" if state.is_full else None
    return None if refusal(table, seat, Act.COMMIT) else "commit"
