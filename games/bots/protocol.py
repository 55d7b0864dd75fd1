"""The bot protocol: an observation as one line of JSON, and its answer as another."""

import json
from collections import Counter
from dataclasses import replace
from typing import Annotated, Literal, TypeVar

from pydantic import PlainValidator, Strict, ValidationError

from games.bots.observation import Observation, Who
from games.engine.cards import Card, Cards, codes, parse_card
from games.engine.pegging import fitting
from games.engine.rules import STANDARD, Rules, UnknownForm, form_named
from games.shapes import CardCode, Shape, first_fault

Read = TypeVar("Read", bound=Shape)


class ProtocolError(ValueError):
    """A line that breaks the protocol. The message names the cause."""


def write_observation(seen: Observation) -> str:
    return json.dumps(fields_of(seen) | {"random": seen.random})


def fields_of(seen: Observation) -> dict[str, object]:
    """All but `random`."""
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
    if seen.rules.name != STANDARD.name:
        fields["rules"] = seen.rules.name
    if seen.dealer_seat is not None:
        fields["dealer_seat"] = seen.dealer_seat
    if seen.rules.seats > 2 and seen.decision == "play" and len(seen.play_seats) == len(seen.plays):
        fields["play_seats"] = seen.play_seats
    return fields


_CardOrGo = Annotated[Card | None, PlainValidator(lambda c: None if c == "go" else parse_card(c))]


class _Asked(Shape):
    decision: Literal["discard", "play"]
    hand: list[CardCode]
    dealer: bool
    scores: list[int]
    random: str | None = None
    rules: str | None = None
    dealer_seat: int | None = None


class _Played(Shape):
    discarded: list[CardCode]
    starter: CardCode
    plays: list[Annotated[tuple[Who, _CardOrGo], Strict(False)]]
    sequence: list[CardCode]
    play_seats: list[int] | None = None


class _Answered(Shape):
    cards: list[CardCode]


_MUST_BE = {
    "decision": '"discard" or "play"',
    "dealer": "true or false",
    "scores": "a list of whole numbers",
    "random": "text",
    "rules": "the name of a form",
    "dealer_seat": "a whole number",
    "play_seats": "a list of whole numbers",
    "starter": "a card",
    "plays": 'a list of pairs like ["me", "5H"] or ["them", "go"]',
}


def read_observation(line: str, rules: Rules = STANDARD) -> Observation:
    """`rules` is for a line that names no form."""
    asked = _read(_Asked, line)
    try:
        rules = rules if asked.rules is None else form_named(asked.rules)
    except UnknownForm as unknown:
        raise ProtocolError(f'in "rules", {unknown}') from None
    hand = tuple(sorted(asked.hand))
    seen = Observation(
        asked.decision, hand, asked.dealer, tuple(asked.scores), random="", rules=rules
    )
    seen = _with_dealer_seat(seen, asked.dealer_seat)
    if asked.decision == "play":
        played = _read(_Played, line)
        seen = replace(
            seen,
            discarded=tuple(played.discarded),
            starter=played.starter,
            plays=tuple(played.plays),
            sequence=tuple(played.sequence),
        )
        seen = _with_play_seats(seen, played.play_seats)
    _require_a_choice(seen)
    if asked.random is None:
        return replace(seen, random=write_observation(seen))
    # JSON can spell half of a surrogate pair, which UTF-8, and so SHA-256, cannot take.
    return replace(seen, random=asked.random.encode(errors="replace").decode())


def read_answer(line: str, seen: Observation) -> Cards:
    cards = tuple(_read(_Answered, line).cards)
    needed = seen.rules.discards if seen.decision == "discard" else 1
    if len(cards) != needed:
        raise ProtocolError(f'"cards" must hold {needed} for a {seen.decision}, not {len(cards)}')
    return cards


def _read(shape: type[Read], line: str) -> Read:
    try:
        return shape.model_validate(json.loads(line))
    except ValidationError as invalid:
        name, not_a_card = first_fault(invalid)
    except (ValueError, RecursionError):
        name, not_a_card = "", None
    if not name:
        raise ProtocolError(f"expected a JSON object, not {line.strip()[:40]!r}")
    if not_a_card:
        raise ProtocolError(f'in "{name}", {not_a_card}')
    raise ProtocolError(f'"{name}" must be {_MUST_BE.get(name, "a list")}')


def _with_dealer_seat(seen: Observation, seat: int | None) -> Observation:
    if seat is None:
        return seen
    if seat not in range(seen.rules.seats) or (seat == 0) != seen.dealer:
        raise ProtocolError(
            f'"dealer_seat" must be 0 if "dealer" is true, or else from 1 to {seen.rules.seats - 1}'
        )
    return replace(seen, dealer_seat=seat) if seen.rules.seats > 2 else seen


def _with_play_seats(seen: Observation, seats: list[int] | None) -> Observation:
    if seats is None:
        return seen
    agrees = [seat == 0 for seat in seats] == [who == "me" for who, _ in seen.plays]
    if not agrees or not all(seat in range(seen.rules.seats) for seat in seats):
        raise ProtocolError(
            f'"play_seats" must have a seat for each of "plays": 0 for "me", '
            f'and from 1 to {seen.rules.seats - 1} for "them"'
        )
    return replace(seen, play_seats=tuple(seats)) if seen.rules.seats > 2 else seen


def _require_a_choice(seen: Observation) -> None:
    rules = seen.rules
    if len(seen.scores) != rules.sides or not all(0 <= n < rules.target for n in seen.scores):
        raise ProtocolError(
            f'"scores" must be {rules.sides} whole numbers from 0 to {rules.target - 1}'
        )
    laid = [card for _, card in seen.plays if card]
    known = Counter([*seen.hand, *seen.discarded, seen.starter, *{*laid, *seen.sequence}])
    if repeated := [card for card, times in known.items() if times > 1]:
        raise ProtocolError(f"{repeated[0]} is there more than once")
    if seen.decision == "discard" and len(seen.hand) != rules.dealt:
        raise ProtocolError(f'"hand" must hold {rules.dealt} to discard, not {len(seen.hand)}')
    if seen.decision == "play" and len(seen.hand) > rules.dealt - rules.discards:
        raise ProtocolError(f'"hand" holds {len(seen.hand)} cards, too many for the play')
    if not fitting(seen.hand, seen.sequence):
        raise ProtocolError('no card in "hand" fits the count, so there is nothing to decide')
