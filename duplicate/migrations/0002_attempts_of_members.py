import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("competitions", "0010_same_cards"),
        ("duplicate", "0001_same_cards"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="member",
            field=models.ForeignKey(
                blank=True,
                help_text="On a club's night. It stays theirs if their name passes to another player.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="competitions.member",
            ),
        ),
    ]
