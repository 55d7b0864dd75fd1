from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery

IF_IDLE = 1


def review_again(apps: Apps, _: object) -> None:
    """Those made without Expert have no chances and no verdict on the play.

    Each is due from its game's end, so that the latest are done first.
    """
    reviews, games = (apps.get_model("games", name).objects for name in ("Review", "Game"))
    ended_at = Subquery(games.filter(pk=OuterRef("game")).values("ended_at"))
    reviews.filter(by="exact/1").update(by="", hands=[], due_at=ended_at, tries=0, when=IF_IDLE)
    # Choices near the end are charged differently, so the totals are added up again when wanted.
    reviews.filter(given_away__isnull=False).update(given_away=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0016_same_cards")]

    operations = [migrations.RunPython(review_again, migrations.RunPython.noop)]
