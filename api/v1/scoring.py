"""Counting and advice, which need no token. Cards are read as people type them."""

from functools import partial
from typing import Annotated, Literal, NotRequired

from django.http import HttpRequest
from ninja import Query, Router
from typing_extensions import TypedDict

from api.v1.errors import Refused, answers
from api.v1.shapes import FormName
from games.bots.cores import STUDY
from games.engine.cards import codes
from games.engine.notation import LONGEST_TEXT
from games.engine.rules import RULES, STANDARD
from games.positions.ranking import rank_as_read
from games.positions.scoring import count_hand, rank_discards
from games.positions.typed import read_position
from web.limits import COUNT_PER_ADDRESS
from web.throttling import count_against, in_a_child

router = Router(tags=["scoring"])

Typed = Annotated[str, Query(max_length=LONGEST_TEXT)]
Score = Annotated[int | None, Query(ge=0, lt=STANDARD.target)]


class Item(TypedDict):
    kind: str
    cards: list[str]
    points: int


class Count(TypedDict):
    total: int
    items: list[Item]
    cards: list[str]
    starter: str
    crib: bool
    note: NotRequired[str]


class Discard(TypedDict):
    discard: list[str]
    hand: float
    crib: float


class Discards(TypedDict):
    options: list[Discard]
    cards: list[str]
    dealer: bool
    note: NotRequired[str]


class Choice(TypedDict):
    """`chance` is of winning the game, and `points` is to come in this hand, less theirs."""

    cards: list[str]
    chance: float
    points: float


class Choices(TypedDict):
    decision: str
    options: list[Choice]
    why: str
    assumed: list[str]


@router.get("/score", response=answers(Count))
def score(
    request: HttpRequest, cards: Typed, crib: bool = False, rules: FormName = STANDARD.name
) -> object:
    """A hand and then the starter, as `cribbage score` counts them."""
    count_against(COUNT_PER_ADDRESS, request)
    return count_hand(cards, RULES[rules], crib=crib).as_json()


@router.get("/discard", response=answers(Discards))
def discard(
    request: HttpRequest, cards: Typed, dealer: bool = False, rules: FormName = STANDARD.name
) -> object:
    """Every discard from a deal, best first, as `cribbage discard` ranks them."""
    count_against(COUNT_PER_ADDRESS, request)
    return in_a_child(STUDY, partial(rank_discards, cards, RULES[rules], dealer=dealer)).as_json()


@router.get("/position", response=answers(Choices))
def position(
    request: HttpRequest,
    cards: Typed,
    threw: Typed = "",
    starter: Typed = "",
    play: Typed = "",
    me: Score = None,
    them: Score = None,
    third: Score = None,
    dealer: bool | None = None,
    deals: Literal["left", "partner", "right"] = "right",
    rules: FormName = STANDARD.name,
) -> Choices:
    """Every choice in a position, best first, as the page /position ranks them.

    With three or four players, `deals` says who does if you don't, and `play` has each "go". In
    three-handed, `them` is the score on your left and `third` is that on your right.
    """
    count_against(COUNT_PER_ADDRESS, request)
    reading = read_position(
        cards,
        threw=threw,
        starter=starter,
        play=play,
        me=me,
        them=them,
        third=third,
        dealer=dealer,
        deals=deals,
        rules=RULES[rules],
    )
    if (ranking := in_a_child(STUDY, partial(rank_as_read, reading))) is None:
        raise Refused(422, "invalid", "At this score the crib can decide the game. Give “threw”.")
    options = [
        Choice(
            cards=codes(each.cards),
            chance=round(each.chance, 6),
            points=round(each.points, 4),
        )
        for each in ranking.options
    ]
    assumed = list(reading.assumed)
    return Choices(
        decision=ranking.seen.decision, options=options, why=ranking.why, assumed=assumed
    )
