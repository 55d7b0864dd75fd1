"""The points that a side gave away in a whole game, as its review adds them up."""

from typing import NamedTuple

from django.db.models import F, QuerySet

from games.engine.rules import RULES, Rules
from games.models import Game, LogEntry, Review
from games.review.hands import Judged
from games.review.stored import decisions_in_brief
from games.store.loading import tables_of

GAMES_AT_A_TIME = 200  # which keeps every query well inside the limits on parameters


class GivenAway(NamedTuple):
    discards: float
    pegging: float


def add_up(reviews: QuerySet[Review]) -> None:
    """Once for each whole review, since its hands take far longer to read than their totals."""
    waiting = reviews.filter(due_at=None, given_away__isnull=True)
    forms = list(waiting.values_list("pk", "game__rules"))
    for start in range(0, len(forms), GAMES_AT_A_TIME):
        _add_up(dict(forms[start : start + GAMES_AT_A_TIME]))


def _add_up(forms: dict[str, str]) -> None:
    covered, added_up = _house_bots_moves(list(forms)), []
    for game_id, hands in (
        Review.objects.filter(pk__in=forms).values_list("pk", "hands").iterator(20)
    ):
        judged = [
            each
            for number, hand in enumerate(hands, start=1)
            for each in decisions_in_brief(hand)
            if (game_id, number, each.step) not in covered
        ]
        rules = RULES[forms[game_id]]
        by_side = [_of_a_side(judged, rules, side) for side in range(rules.sides)]
        added_up.append(Review(pk=game_id, given_away=by_side))
    Review.objects.bulk_update(added_up, ["given_away"])


def _of_a_side(judged: list[Judged], rules: Rules, side: int) -> GivenAway:
    theirs = [each for each in judged if rules.side_of(each.seat) == side]
    return GivenAway(
        discards=sum(each.verdict.points_lost for each in theirs if each.is_discard),
        pegging=sum(each.verdict.points_lost for each in theirs if not each.is_discard),
    )


def _house_bots_moves(game_ids: list[str]) -> set[tuple[str, int, int]]:
    """Each one's game, hand and step. They are charged to nobody, and few games have any."""
    for_a_person = LogEntry.objects.filter(
        game__in=game_ids, by__gt="", game__seats__index=F("seat"), game__seats__level=""
    )
    return {
        (table.game.id, hand.number, step)
        for table in tables_of(Game.objects.filter(pk__in=for_a_person.values("game")))
        for hand in table.state.hands
        for step, move in enumerate(hand.moves, start=1)
        if move.by and move.seat in table.state.people
    }
