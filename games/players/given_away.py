"""The points that a side gave away in a whole game, as its review adds them up."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F

from games.bots.levels import EXPERT
from games.engine.rules import RULES
from games.models import Game, LogEntry, Review, Seat
from games.review.stored import decisions_in_brief
from games.store.tables import tables_of


class GivenAway(NamedTuple):
    discards: float
    pegging: float | None  # None where the play isn't judged


def given_away(seats: Sequence[Seat]) -> dict[str, GivenAway]:
    """By game, for those whose review is whole. Give it a few hundred seats at a time."""
    by_game = {seat.game_id: seat for seat in seats}
    covered, found = _house_bots_moves(list(by_game)), {}
    whole = Review.objects.filter(pk__in=by_game, due_at=None)
    for game_id, hands in whole.values_list("pk", "hands").iterator(chunk_size=20):
        seat = by_game[game_id]
        rules = RULES[seat.game.rules]
        ours = rules.seats_of(rules.side_of(seat.index))
        judged = [
            each
            for number, hand in enumerate(hands, start=1)
            for each in decisions_in_brief(hand)
            if each.seat in ours and (game_id, number, each.step) not in covered
        ]
        pegging = sum(each.verdict.points_lost for each in judged if not each.is_discard)
        found[game_id] = GivenAway(
            discards=sum(each.verdict.points_lost for each in judged if each.is_discard),
            pegging=pegging if EXPERT.can_play(rules) else None,
        )
    return found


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
