"""Mark the rated games that were given up early, and count each player's others."""

from typing import Any

from django.db import migrations
from django.db.models import Count, Exists, OuterRef, Subquery
from django.db.models.functions import Coalesce

HALFWAY = 60


def mark_them(apps: Any, _: Any) -> None:
    rows = apps.get_model("ratings", "LedgerRow").objects
    seats = apps.get_model("games", "Seat").objects
    past_halfway = seats.filter(game_id=OuterRef("game_id"), score__gt=HALFWAY)
    rows.filter(~Exists(past_halfway)).update(played_out=False)

    theirs = rows.filter(player=OuterRef("player"), played_out=True, void=False).order_by()
    counted = theirs.values("player").annotate(games=Count("pk")).values("games")
    apps.get_model("ratings", "Rating").objects.update(played_out=Coalesce(Subquery(counted), 0))


class Migration(migrations.Migration):
    dependencies = [("games", "0003_excuses_and_offers"), ("ratings", "0002_played_out")]
    operations = [migrations.RunPython(mark_them, migrations.RunPython.noop)]
