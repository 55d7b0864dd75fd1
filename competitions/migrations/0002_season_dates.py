from datetime import date, timedelta
from typing import Any

from django.db import migrations, models
from django.utils import timezone


def date_the_seasons(apps: Any, schema_editor: Any) -> None:
    """Each begins with its first night since those of the seasons before it. No night moves."""
    today = timezone.localdate()
    for club in apps.get_model("competitions", "Club").objects.all():
        starts: date | None = None
        earlier: list[date] = []
        for number, season in enumerate(club.seasons.order_by("pk")):
            dates = [day for day in season.nights.values_list("date", flat=True) if day <= today]
            if number:
                last = max(earlier, default=None)
                later = [day for day in dates if last is None or day > last]
                empty_from = last + timedelta(days=1) if last else club.created_at.date()
                first = min(later, default=min(empty_from, today))
                season.starts = starts = max(first, starts or first)
                season.save(update_fields=["starts"])
            earlier += dates


class Migration(migrations.Migration):
    dependencies = [("competitions", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="entrant",
            name="was_guest",
            field=models.BooleanField(
                blank=True,
                help_text="In a finished season, if the member has changed since.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="starts",
            field=models.DateField(blank=True, help_text="Null for a club's first.", null=True),
        ),
        migrations.RunPython(date_the_seasons, migrations.RunPython.noop),
    ]
