"""The bot protocol: an observation as one line of JSON, and its answer as another."""

import json
from collections import Counter
from dataclasses import replace
from typing import Any

from games.bots.observation import Observation, Who
from games.engine.cards import Card, Cards, NotationError, codes, parse_card
from games.engine.pegging import fitting
from games.engine.rules import STANDARD


class ProtocolError(ValueError):
    """A line that breaks the protocol. The message names the cause."""


def write_observation(seen: Observation) -> str:
    fields: dict[str, object] = {
        "decision": seen.decision,
        "hand": codes(seen.hand),
        "dealer": seen.dealer,
        "scores": seen.scores,
    }
    if seen.decision == "play":
        fields |= {
            "discarded": codes(seen.discarded),
            "starter": str(seen.starter),
            "plays": [[who, str(card or "go")] for who, card in seen.plays],
            "sequence": codes(seen.sequence),
        }
    return json.dumps(fields | {"random": seen.random})


def read_observation(line: str) -> Observation:
    fields = _object(line)
    decision = fields.get("decision")
    if decision not in ("discard", "play"):
        raise ProtocolError('"decision" must be "discard" or "play"')
    hand = tuple(sorted(_cards(fields, "hand")))
    seen = Observation(decision, hand, _field(fields, "dealer", bool), _scores(fields), random="")
    if decision == "play":
        seen = replace(
            seen,
            discarded=_cards(fields, "discarded"),
            starter=_card(_field(fields, "starter", str)),
            plays=tuple(map(_play, _field(fields, "plays", list))),
            sequence=_cards(fields, "sequence"),
        )
    _require_a_choice(seen)
    if fields.get("random") is None:
        return replace(seen, random=write_observation(seen))
    # JSON can spell half of a surrogate pair, which UTF-8, and so SHA-256, cannot take.
    return replace(seen, random=_field(fields, "random", str).encode(errors="replace").decode())


def read_answer(line: str, seen: Observation) -> Cards:
    cards = _cards(_object(line), "cards")
    needed = STANDARD.discards if seen.decision == "discard" else 1
    if len(cards) != needed:
        raise ProtocolError(f'"cards" must hold {needed} for a {seen.decision}, not {len(cards)}')
    return cards


def _require_a_choice(seen: Observation) -> None:
    laid = [card for _, card in seen.plays if card]
    known = Counter([*seen.hand, *seen.discarded, seen.starter, *{*laid, *seen.sequence}])
    if repeated := [card for card, times in known.items() if times > 1]:
        raise ProtocolError(f"{repeated[0]} is there more than once")
    if seen.decision == "discard" and len(seen.hand) != STANDARD.dealt:
        raise ProtocolError(f'"hand" must hold {STANDARD.dealt} to discard, not {len(seen.hand)}')
    if seen.decision == "play" and len(seen.hand) > STANDARD.dealt - STANDARD.discards:
        raise ProtocolError(f'"hand" holds {len(seen.hand)} cards, too many for the play')
    if not fitting(seen.hand, seen.sequence):
        raise ProtocolError('no card in "hand" fits the count, so there is nothing to decide')


def _object(line: str) -> dict[str, Any]:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise ProtocolError(f"expected a JSON object, not {line.strip()[:40]!r}")
    return fields


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(fields.get(name), kind):
        expected = {bool: "true or false", str: "text", list: "a list"}[kind]
        raise ProtocolError(f'"{name}" must be {expected}')
    return fields[name]


def _scores(fields: dict[str, Any]) -> tuple[int, ...]:
    scores = tuple(_field(fields, "scores", list))
    on_board = all(type(score) is int and 0 <= score < STANDARD.target for score in scores)
    if len(scores) != STANDARD.seats or not on_board:
        raise ProtocolError(f'"scores" must be two whole numbers from 0 to {STANDARD.target - 1}')
    return scores


def _cards(fields: dict[str, Any], name: str) -> Cards:
    return tuple(map(_card, _field(fields, name, list)))


def _card(code: object) -> Card:
    try:
        return parse_card(code)
    except NotationError as error:
        raise ProtocolError(str(error)) from None


def _play(play: object) -> tuple[Who, Card | None]:
    match play:
        case ["me" | "them" as who, code]:
            return ("me" if who == "me" else "them", None if code == "go" else _card(code))
    raise ProtocolError('each of "plays" must be like ["me", "5H"] or ["them", "go"]')
