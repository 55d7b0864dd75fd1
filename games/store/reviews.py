"""Reviews are worked out a hand at a time, by whoever claims one, and any step may be repeated.

Most are never opened, so on a busy site each is put off until somebody asks for it.

A review costs about as much as playing its game. With more than `BUSY_ABOVE` seats' pages open:

- one whose page is opened, or of a club game, is worked out at once;
- so are the latest 50 of a player who opens `/me`, its CSV or `/drills`;
- the latest 200 others wait until the site is no longer busy, and older ones until asked for.

A review gets five tries, each with longer to finish: from 10 s to 160 s while someone waits at its
page, and otherwise from 5 minutes to 2 hours. Then it has failed, and its page says so.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts_anon.models import Player
from games.bots.levels import EXPERT
from games.gamelog.entries import Act, move_in
from games.gamelog.state import Hand
from games.models import Connection, HandRecord, Review
from games.review.hands import HandReview, review_hand
from games.review.stored import as_stored, from_stored
from games.signals import each_minute, game_ended, game_reviewed
from games.store import broadcast, given_away, loading
from games.store.table import Table
from web import slow_work

# Long, as workers fall behind when the machine is busy, and then a web process must not step in.
LEASE = timedelta(minutes=5)
LEASE_WITH_A_READER = timedelta(seconds=10)  # and twice as long for each further try
MOST_TRIES = 5
MOST_PUT_OFF = 200  # for an idle moment; any that are older wait to be asked for
MOST_FOR_A_PLAYER = 50  # games, which is about as many as their records chart


@dataclass(frozen=True, slots=True)
class Step:
    table: Table
    hand: Hand

    @property
    def work(self) -> Callable[[], HandReview]:
        return partial(review_hand, self.hand.as_dealt, [move_in(m) for m in self.hand.moves])


@receiver(game_ended)
def order_if_there_is_to_be_one(table: Table, **_: object) -> None:
    if can_be_reviewed(table):
        _review_of(table, Review.When.IF_IDLE)


def can_be_reviewed(table: Table) -> bool:
    return table.format.record.reviewed and bool(table.state.hands)


def order(table: Table) -> Review:
    """However busy the site is. The game must be over, with a hand dealt."""
    review = _review_of(table, Review.When.AT_ONCE)
    if review.due_at and review.when != Review.When.AT_ONCE:
        Review.objects.filter(pk=review.pk).update(when=Review.When.AT_ONCE)
    return review


def order_for(player: Player) -> int:
    """For a page that draws on their reviews. Returns how many of those are yet to come."""
    if player.pk is None:
        return 0
    theirs = _unfinished().filter(game__seats__player=player).order_by("-game__ended_at")
    wanted = list(theirs.values_list("pk", flat=True)[:MOST_FOR_A_PLAYER])
    put_off = Review.objects.filter(pk__in=wanted, when__lt=Review.When.AT_ONCE)
    put_off.update(when=Review.When.AT_ONCE)
    return len(wanted)


def is_put_off(review: Review) -> bool:
    if review.when == Review.When.IF_IDLE:
        return Connection.objects.count() > settings.BUSY_ABOVE
    return review.when == Review.When.IF_ASKED


def backlog() -> QuerySet[Review]:
    """Those that will be worked out with no more asking."""
    return _unfinished().filter(when__gt=Review.When.IF_ASKED)


@receiver(each_minute)
def bound_the_backlog(**_: object) -> None:
    waiting = _unfinished().filter(when=Review.When.IF_IDLE)
    oldest = waiting.order_by("-due_at").values("pk")[MOST_PUT_OFF:]
    waiting.filter(pk__in=oldest).update(when=Review.When.IF_ASKED)


def claim() -> Review | None:
    """The newest that is due, as the likeliest to have a reader. Each try has a longer lease."""
    due = backlog().filter(due_at__lte=timezone.now())
    review = due.order_by("-when", "-due_at").defer("hands").first()
    if review is None or is_put_off(review):
        return None
    if review.when == Review.When.IF_IDLE and broadcast.has_chores_waiting():
        return None  # So that one which is asked for never has a long queue ahead of it.
    until = timezone.now() + LEASE * (review.tries + 1) ** 2
    still_due = due.filter(pk=review.pk)
    return review if still_due.update(due_at=until, tries=F("tries") + 1) else None


def hurry(review: Review) -> None:
    """Someone is waiting for it, so whoever has it must show progress soon."""
    soon = timezone.now() + LEASE_WITH_A_READER * 2 ** min(max(review.tries - 1, 0), MOST_TRIES)
    Review.objects.filter(pk=review.pk, tries=review.tries, due_at__gt=soon).update(due_at=soon)


def given_up() -> QuerySet[Review]:
    """Those whose last try has had its time, and come to nothing."""
    return Review.objects.filter(tries__gte=MOST_TRIES, due_at__lte=timezone.now())


def try_again(game_id: str) -> bool:
    """False unless it had been given up."""
    afresh = {"tries": 0, "due_at": timezone.now(), "when": Review.When.AT_ONCE}
    return bool(given_up().filter(pk=game_id).update(**afresh))


def steps_left(game_id: str) -> list[Step]:
    review = Review.objects.filter(pk=game_id, due_at__isnull=False).select_related("game").first()
    if review is None:
        return []
    table = loading.table_of(review.game)
    return [Step(table, hand) for hand in table.state.hands[len(review.hands) :]]


@transaction.atomic
def store(step: Step, found: HandReview) -> bool:
    """False if someone else has got there first, and may be left to go on."""
    review = Review.objects.select_for_update().filter(pk=step.table.game.pk).first()
    if review is None or len(review.hands) != step.hand.number - 1:
        return False
    review.hands.append(as_stored(found))
    review.by = EXPERT.signature
    finished = len(review.hands) == len(step.table.state.hands)
    review.due_at = None if finished else timezone.now() + LEASE
    review.save()
    if not step.hand.assisted:
        _note_the_costs(step, found)
    if finished:
        given_away.add_up(Review.objects.filter(pk=review.pk))
        game_reviewed.send(Table, table=step.table, hands=read(review))
    return True


def complete(game_id: str) -> None:
    """All of it, in this process."""
    slow_work.do_here(as_slow_work(game_id))


def as_slow_work(game_id: str) -> Iterator[slow_work.Step[HandReview]]:
    for step in steps_left(game_id):
        yield slow_work.Step(step.work, partial(store, step))


def read(review: Review) -> list[HandReview]:
    return from_stored(review.hands)


def _review_of(table: Table, when: Review.When) -> Review:
    assert table.state.result
    return Review.objects.get_or_create(game=table.game, defaults={"when": when})[0]


def _unfinished() -> QuerySet[Review]:
    return Review.objects.filter(due_at__isnull=False, tries__lt=MOST_TRIES)


def _note_the_costs(step: Step, found: HandReview) -> None:
    records = HandRecord.objects.filter(game=step.table.game, number=step.hand.number)
    for seat in step.table.seats:
        if seat.player_id is None:
            continue
        mine = [each for each in found.decisions if each.seat == seat.index]
        pegged = any(m.act is Act.PLAY and m.seat == seat.index for m in step.hand.moves)
        in_the_play = sum(each.verdict.points_lost for each in mine if not each.is_discard)
        records.filter(player=seat.player_id, on_record=True).update(
            discard_cost=sum(each.verdict.points_lost for each in mine if each.is_discard),
            pegging_cost=in_the_play if pegged else None,
        )
