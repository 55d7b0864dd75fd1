"""The whole game at a glance: what went well, the costliest choices, and luck beside skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.calls.speech import listed
from ratings.charts import LineChart, lines
from study.reviews.display.decisions import Decision, Reading, decisions
from study.reviews.display.praise import went_well
from table.scene.ending import ending
from table.scene.scene import Scene

COSTLIEST = 3
_MOST_TICKS = 14


@dataclass(frozen=True, slots=True)
class Account:
    """One side's game, in points."""

    who: str
    deals: float
    starters: float
    discards: float
    pegging: float
    erred: bool  # as is possible without losing a point, by misjudging the board

    @property
    def luck(self) -> float:
        return self.deals + self.starters

    @property
    def given_away(self) -> float:
        return self.discards + self.pegging


def overview(reading: Reading) -> dict[str, object]:
    scene, state = reading.scene, reading.state
    assert state.result
    own = _own_decisions(reading)
    accounts = _accounts(reading, own)
    mistakes = [d for d in own if d.verdict.is_mistake and scene.view.seat in (None, d.seat)]
    mistakes.sort(key=lambda d: (d.verdict.chance_lost, d.verdict.points_lost), reverse=True)
    return {
        "ending": ending(scene, state.result),
        "summary": _summary(scene, *accounts),
        "went_well": went_well(reading, own),
        "accounts": accounts,
        "costliest": mistakes[:COSTLIEST],
        "chart": _chart(reading),
        "chose": any(scene.view.seat in (None, decision.seat) for decision in own),
        "broken_off": not state.hands[-1].is_counted,
        "covered": len(own) < sum(len(hand.decisions) for hand in reading.hands),
    }


def luck_and_skill(reading: Reading) -> str:
    return _summary(reading.scene, *_accounts(reading, _own_decisions(reading)))


def _own_decisions(reading: Reading) -> list[Decision]:
    """The house bot's are charged to nobody."""
    every = (decision for hand in reading.state.hands for decision in decisions(reading, hand))
    return [decision for decision in every if not decision.by_house_bot]


def _accounts(reading: Reading, own: list[Decision]) -> list[Account]:
    return [_account(reading, side, own) for side in reading.scene.sides]


def _account(reading: Reading, side: int, judged: list[Decision]) -> Account:
    seats = reading.state.rules.seats_of(side)
    theirs = [decision for decision in judged if decision.seat in seats]
    counted = reading.hands[: sum(hand.is_counted for hand in reading.state.hands)]
    return Account(
        who=reading.scene.side_name(side),
        deals=sum(hand.deal_luck[seat] for hand in counted for seat in seats),
        starters=sum(hand.starter_luck[seat] for hand in counted for seat in seats),
        discards=sum(each.verdict.points_lost for each in theirs if each.is_discard),
        pegging=sum(each.verdict.points_lost for each in theirs if not each.is_discard),
        erred=any(each.verdict.is_mistake for each in theirs),
    )


def _summary(scene: Scene, *accounts: Account) -> str:
    return f"{_whom_the_cards_favoured(scene, accounts)} {_what_choices_cost(scene, accounts)}"


def _whom_the_cards_favoured(scene: Scene, accounts: Sequence[Account]) -> str:
    luckiest, next_best, *rest = sorted(accounts, key=lambda each: each.luck, reverse=True)
    points = round(luckiest.luck - next_best.luck)
    if not points:
        return f"The cards favoured {'no one player' if rest else 'neither side'}."
    is_near, partners = luckiest is accounts[0], scene.view.rules.partners
    if scene.view.seat is None or (rest and not is_near):
        favoured = luckiest.who
    elif is_near:
        favoured = "your side" if partners else "you"
    else:
        favoured = "your opponents" if partners else "your opponent"
    margin = f"{points} point{'s' * (points != 1)}{' over the next luckiest' * bool(rest)}"
    return f"The cards favoured {favoured} by {margin}."


def _what_choices_cost(scene: Scene, accounts: Sequence[Account]) -> str:
    rules = scene.view.rules
    mine, *theirs = (_roughly(each.given_away, each.erred) for each in accounts)
    if mine[0].isdecimal():
        mine += " point" if mine == "1" else " points"
    whose = [f"{each.who}’s" for each in accounts]
    if scene.view.seat is not None:
        whose[0] = "Your side’s" if rules.partners else "Your"
        if rules.sides == 2:
            whose[1] = "theirs"
    others = listed([f"{name} {cost}" for name, cost in zip(whose[1:], theirs, strict=True)])
    return f"{whose[0]} choices cost {mine}, {others}."


def _roughly(points: float, erred: bool = False) -> str:
    """
    >>> [_roughly(points) for points in (0.02, 0.44, 3.4)]
    ['nothing', '0.4', '3']
    """
    if points < 0.05:
        return "no points" if erred else "nothing"
    return f"{points:.1f}" if points < 0.95 else f"{points:.0f}"


def _chart(reading: Reading) -> LineChart | None:
    """A hand's estimate before its deal is the one after the last count, and stands once."""
    hands = reading.hands
    moments = [hands[0].chances[0], *(each for hand in hands for each in hand.chances[1:])]
    if len(moments) == 1:
        return None
    series = [[chances[side] for chances in moments] for side in reading.scene.sides]
    every = -(-len(hands) // _MOST_TICKS)
    ticks = {2 * n: str(n + 1) for n in range(0, len(hands), every)}
    return lines(series, {n / 4: f"{n / 4:.0%}" for n in range(5)}, ticks)
