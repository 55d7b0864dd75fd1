"""A player's reviewed decisions, one to a row."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from api.limits import REVIEWS_A_PAGE
from games.engine.cards import codes
from games.gamelog.state import Hand
from games.models import Game, Review
from games.review.hands import Judged
from games.review.stored import decisions_in_brief
from games.store.loading import tables_of
from games.store.table import Table


class Decision(BaseModel):
    """`held` is the cards in hand. `best` is the choice of `judged_by`, a version of Expert."""

    game: str
    ended_at: datetime
    rules: str
    hand: int
    decision: Literal["discard", "play"]
    dealer: bool
    held: list[str]
    chosen: list[str]
    best: list[str]
    points_lost: float
    chance_lost: float
    assisted: bool
    judged_by: str


def made_by(player: int, game_ids: list[str]) -> Iterator[Decision]:
    """In the games' order. What the house bot did for them is left out."""
    for start in range(0, len(game_ids), REVIEWS_A_PAGE):
        some = game_ids[start : start + REVIEWS_A_PAGE]
        reviews = Review.objects.in_bulk(some)
        tables = tables_of(Game.objects.filter(pk__in=reviews))
        for table in sorted(tables, key=lambda table: some.index(table.game.id)):
            yield from _in_a_game(player, table, reviews[table.game.id])


def as_rows(decisions: Iterable[Decision]) -> Iterator[list[object]]:
    yield list(Decision.model_fields)
    for each in decisions:
        cells = each.model_dump(mode="json").values()
        yield [" ".join(cell) if isinstance(cell, list) else cell for cell in cells]


def _in_a_game(player: int, table: Table, review: Review) -> Iterator[Decision]:
    [seat] = [each.index for each in table.seats if each.player_id == player]
    for hand, stored in zip(table.state.hands, review.hands, strict=True):
        for judged in decisions_in_brief(stored):
            if judged.seat == seat and not hand.moves[judged.step - 1].by:
                yield _decision(table.game, hand, judged, review.by)


def _decision(game: Game, hand: Hand, judged: Judged, judged_by: str) -> Decision:
    assert game.ended_at
    verdict, earlier = judged.verdict, hand.moves[: judged.step - 1]
    gone = {card for move in earlier if move.seat == judged.seat for card in move.value.split()}
    dealt = codes(sorted(hand.state.deal.hands[judged.seat]))
    return Decision(
        game=game.id,
        ended_at=game.ended_at,
        rules=game.rules,
        hand=hand.number,
        decision="discard" if judged.is_discard else "play",
        dealer=hand.state.dealer == judged.seat,
        held=[card for card in dealt if card not in gone],
        chosen=codes(sorted(verdict.chosen.cards)),
        best=codes(sorted((verdict.chosen if verdict.agrees else verdict.best).cards)),
        points_lost=round(verdict.points_lost, 4),
        chance_lost=round(verdict.chance_lost, 6),
        assisted=hand.assisted,
        judged_by=judged_by,
    )
