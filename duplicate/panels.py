"""What the table shows once a game is over: the way to send it, or to compare it."""

from django.dispatch import receiver
from django.template.loader import render_to_string

from duplicate.attempts import SAME_CARDS, can_be_sent
from duplicate.models import Challenge
from games.store.table import Table
from table.signals import drawing_an_ending


@receiver(drawing_an_ending)
def send_or_compare(table: Table, **_: object) -> dict[str, str]:
    if can_be_sent(table):
        return {"headline": render_to_string("duplicate/send.html", {"game": table.game})}
    played = Challenge.objects.filter(attempts__game=table.game).values_list("pk", flat=True)
    if table.format is SAME_CARDS and (challenge := played.first()):
        return {"onward": render_to_string("duplicate/compare.html", {"challenge": challenge})}
    return {}
