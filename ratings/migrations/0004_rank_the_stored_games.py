"""Nothing says where a stored game's players were, so each keeps its part in the leaderboard."""

from typing import Any

from django.db import migrations
from django.db.models import F


def rank_them(apps: Any, _: object) -> None:
    apps.get_model("ratings", "Rating").objects.update(
        ranked_value=F("value"), ranked_games=F("games"), ranked_played_out=F("played_out")
    )


class Migration(migrations.Migration):
    dependencies = [("ratings", "0003_ranked")]

    operations = [migrations.RunPython(rank_them, migrations.RunPython.noop)]
