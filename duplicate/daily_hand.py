"""The table of what a player's regulars threw, under a daily hand that is over."""

from typing import NamedTuple

from django.dispatch import receiver
from django.template.loader import render_to_string

from duplicate.cards import PLAYER
from friends import regulars
from games.bots import exact
from games.engine.cards import Cards, parse_cards
from games.gamelog.entries import Act
from games.models import Attempt, LogEntry
from games.store.table import Table
from table.scene.scene import Scene
from table.signals import drawing_an_ending


class Throw(NamedTuple):
    place: int  # among the 15
    name: str
    cards: Cards
    assisted: bool


@receiver(drawing_an_ending)
def what_regulars_threw(table: Table, scene: Scene, **_: object) -> dict[str, str]:
    """Of a daily hand. It is each one's first discard, whatever they undid afterwards."""
    player = table.seats[PLAYER].player
    if not (table.game.solo and table.game.attempt.daily_id and player and scene.view.hand):
        return {}
    theirs = [each.id for each in regulars.regulars_of(player)]
    shown = Attempt.objects.filter(player__in=theirs, player__private_figures=False)
    attempts = (shown | player.attempts.all()).filter(daily=table.game.attempt.daily_id, first=True)
    discards = LogEntry.objects.filter(
        game__attempt__in=attempts.exclude(discard=""), act=Act.DISCARD, seat=PLAYER
    )
    columns = ("game__attempt__player", "game__attempt__player__name", "value", "game__assisted")
    seen, throws = scene.view.hand.seen, dict[int, Throw]()
    for who, name, thrown, assisted in discards.order_by("-number").values_list(*columns):
        cards = tuple(sorted(parse_cards(thrown)))
        place = exact.place_of(cards, seen.dealt, dealer=seen.dealer == PLAYER)
        throws[who] = Throw(place, "You" if who == player.pk else name, cards, assisted)
    if len(throws) < 2:
        return {}
    context = {"throws": sorted(throws.values())}
    return {"felt": render_to_string("duplicate/regulars_threw.html", context)}
