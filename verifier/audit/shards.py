"""One shard of the audit: its share of the hands, and of the day's games. It needs no database."""

import json
from dataclasses import dataclass

from games.engine.errors import Refusal
from games.engine.rules import form_named
from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, Entry
from games.gamelog.receipt import receipt
from games.gamelog.state import GameState
from verifier.audit import scorer
from verifier.receipts.verify import verify


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    rules: str
    log: list[tuple[str, int | None, str, str]]  # the columns of each entry
    reason: str
    winner: int | None
    scores: list[int]  # by seat


@dataclass(frozen=True, slots=True)
class Examined:
    findings: scorer.Findings
    games: int
    game_problems: list[str]


def examine(number: int, games: list[StoredGame]) -> Examined:
    problems = [f"game {game.id}: {fault}" for game in games if (fault := fault_in(game))]
    return Examined(scorer.examine(number), len(games), problems)


def fault_in(game: StoredGame) -> str:
    try:
        entries = [Entry(Act(act), seat, value, by) for act, seat, value, by in game.log]
        state = rebuild(GameState(form_named(game.rules)), entries)
    except (Refusal, ValueError) as error:
        return f"its log can't be replayed ({error})"
    scores = [state.scores[state.rules.side_of(seat)] for seat in range(len(game.scores))]
    result = state.result and (state.result.reason, state.result.winner)
    if (game.reason, game.winner) != result or game.scores != scores:
        return "its stored result is not the one that its log gives"
    report = verify(json.loads(json.dumps(receipt(state, [], ""))))
    return str(report.failures[0]) if report.failures else ""
