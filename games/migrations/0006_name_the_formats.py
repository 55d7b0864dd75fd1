"""Name each stored game's format, from the columns that implied it."""

from typing import Any

from django.db import migrations
from django.db.models import Q

# A game takes the first that fits.
FORMATS = {
    "daily": Q(attempt__daily__isnull=False),
    "practice": Q(solo=True),
    "strangers": Q(public=True),
    "friends": Q(room__isnull=False),
    "computer": Q(),
}


def name_them(apps: Any, _: Any) -> None:
    for name, fits in FORMATS.items():
        apps.get_model("games", "Game").objects.filter(fits, format="").update(format=name)


class Migration(migrations.Migration):
    dependencies = [("games", "0005_formats")]
    operations = [migrations.RunPython(name_them, migrations.RunPython.noop)]
