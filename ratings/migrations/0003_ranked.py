from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0002_played_out"),
    ]

    operations = [
        migrations.AddField(
            model_name="ledgerrow",
            name="ranked",
            field=models.BooleanField(default=True, help_text="Its players were at two addresses."),
        ),
        migrations.AddField(
            model_name="rating",
            name="ranked_games",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="ranked_played_out",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="ranked_value",
            field=models.FloatField(db_index=True, default=1500.0),
        ),
    ]
