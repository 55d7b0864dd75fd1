"""The whole game at a glance: luck beside skill, the costliest choices, and the chart."""

from dataclasses import dataclass

from games.display.review.decisions import Decision, Reading, decisions
from games.display.table.ending import ending
from games.display.table.scene import Scene
from ratings.charts import LineChart, lines

COSTLIEST = 3
_MOST_TICKS = 14


@dataclass(frozen=True, slots=True)
class Account:
    """One player's game, in points."""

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
    return [_account(reading, seat, own) for seat in reading.scene.seats]


def _account(reading: Reading, seat: int, judged: list[Decision]) -> Account:
    theirs = [decision for decision in judged if decision.seat == seat]
    counted = reading.hands[: sum(hand.is_counted for hand in reading.state.hands)]
    return Account(
        who=reading.scene.who(seat),
        deals=sum(hand.deal_luck[seat] for hand in counted),
        starters=sum(hand.starter_luck[seat] for hand in counted),
        discards=sum(each.verdict.points_lost for each in theirs if each.is_discard),
        pegging=sum(each.verdict.points_lost for each in theirs if not each.is_discard),
        erred=any(each.verdict.is_mistake for each in theirs),
    )


def _summary(scene: Scene, near: Account, far: Account) -> str:
    seated = scene.view.seat is not None
    if points := round(abs(near.luck - far.luck)):
        names = ("you", "your opponent") if seated else (near.who, far.who)
        favoured = names[far.luck > near.luck]
        cards = f"The cards favoured {favoured} by {points} point{'s' * (points != 1)}."
    else:
        cards = "The cards favoured neither side."
    mine, theirs = (_roughly(each.given_away, each.erred) for each in (near, far))
    if mine[0].isdecimal():
        mine += " point" if mine == "1" else " points"
    whose = "theirs" if seated else scene.whose(scene.seats[-1])
    return f"{cards} {scene.whose(scene.seats[0])} choices cost {mine}, {whose} {theirs}."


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
    first_seats = [hands[0].chances[0], *(chance for hand in hands for chance in hand.chances[1:])]
    if len(first_seats) == 1:
        return None
    series = [[1 - c if seat else c for c in first_seats] for seat in reading.scene.seats]
    every = -(-len(hands) // _MOST_TICKS)
    ticks = {2 * n: str(n + 1) for n in range(0, len(hands), every)}
    return lines(series, {n / 4: f"{n / 4:.0%}" for n in range(5)}, ticks)
