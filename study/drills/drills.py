"""A player's drills. A mistake comes back at growing intervals, as FSRS spaces them.

A wrong answer comes back after a day, and then after 2 and 6 days if it is answered rightly. A
game's mistakes are due at once. Only the first answer counts until the question is next due.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlencode

import fsrs
from django.db import transaction
from django.db.models import Count, Min, Q
from django.dispatch import receiver
from django.utils import timezone

from accounts_anon.models import Player
from games.engine.view import seat_view
from games.gamelog.earlier import after_moves
from games.models import Drill
from games.positions.drills import Kind, kind_of
from games.positions.position import Position
from games.review.hands import HandReview, Judged
from games.signals import game_reviewed
from games.store.table import Table

MISTAKES_FROM_A_GAME = 3
MOST_BEING_LEARNT = 50  # with so many, games add no more
LEARNT_AT = timedelta(days=14)  # a mistake that could wait this long doesn't come back
LATELY = 20  # answers

_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Tally:
    right: int
    answered: int  # of the latest few


def due(player: Player, kind: Kind | None = None) -> Drill | None:
    """The mistake that has waited longest."""
    waiting = Drill.objects.of(player).filter(due_at__lte=timezone.now())
    return (waiting.filter(kind=kind) if kind else waiting).order_by("due_at", "pk").first()


def met_before(player: Player, question: str) -> Drill | None:
    return Drill.objects.of(player).filter(question=question).first()


def mistakes(player: Player) -> dict[str, object]:
    is_due = Q(due_at__lte=timezone.now())
    return Drill.objects.of(player).aggregate(
        due=Count("pk", filter=is_due),
        later=Count("due_at", filter=~is_due),
        next_at=Min("due_at", filter=~is_due),
        learnt=Count("stability", filter=Q(due_at=None)),
    )


def tally(player: Player, kind: Kind) -> Tally:
    answered = Drill.objects.of(player).filter(kind=kind, right__isnull=False).order_by("-met_at")
    latest = list(answered.values_list("right", flat=True)[:LATELY])
    return Tally(latest.count(True), len(latest))


@transaction.atomic
def answer(player: Player, kind: Kind, question: str, *, right: bool) -> None:
    """An answer counts the first time, and then only when the question is due again."""
    now = timezone.now()
    drill, is_new = Drill.objects.select_for_update().get_or_create(
        player=player, question=question, defaults={"kind": kind, "met_at": now}
    )
    if not (is_new or (drill.due_at and drill.due_at <= now)):
        return
    if not (is_new and right):
        _space(drill, right=right)
    drill.right, drill.met_at = right, now
    drill.save()


def _space(drill: Drill, *, right: bool) -> None:
    now, card = timezone.now(), fsrs.Card(card_id=0)
    if drill.stability:
        card.state, card.last_review = fsrs.State.Review, drill.met_at
        card.stability, card.difficulty = drill.stability, drill.difficulty
    card, _ = _SCHEDULER.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, now)
    drill.stability, drill.difficulty = card.stability, card.difficulty
    drill.due_at = None if right and card.due - now >= LEARNT_AT else card.due


@receiver(game_reviewed)
def keep_the_mistakes(table: Table, hands: Sequence[HandReview], **_: object) -> None:
    """Each player's costliest. They are due at once, and any sound choice answers them rightly."""
    if table.state.rules.seats != 2:
        return
    for seat in table.people:
        if seat.player is None or seat.player.deleted:
            continue
        found = [_drill(seat.player, each) for each in _worst_mistakes(table, hands, seat.index)]
        being_learnt = Drill.objects.of(seat.player).filter(due_at__isnull=False)
        if found and being_learnt.count() < MOST_BEING_LEARNT:
            Drill.objects.bulk_create(found, ignore_conflicts=True)


def _drill(player: Player, position: Position) -> Drill:
    question, now = urlencode(position.query), timezone.now()
    drill = Drill(
        player=player, kind=kind_of(position), question=question, from_a_game=True, met_at=now
    )
    _space(drill, right=False)
    drill.due_at = now
    return drill


def _worst_mistakes(table: Table, hands: Sequence[HandReview], seat: int) -> Iterator[Position]:
    def cost(each: tuple[int, Judged]) -> tuple[float, float]:
        return each[1].verdict.chance_lost, each[1].verdict.points_lost

    made = [
        (hand.number, judged)
        for hand, review in zip(table.state.hands, hands, strict=True)
        for judged in review.decisions
        if judged.seat == seat and judged.verdict.is_mistake and not hand.moves[judged.step - 1].by
    ]
    for number, judged in sorted(made, key=cost, reverse=True)[:MISTAKES_FROM_A_GAME]:
        before = after_moves(table.state, number, judged.step - 1).hands[-1].state
        yield Position.of(seat_view(before, seat))
