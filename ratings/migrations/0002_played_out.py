from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("ratings", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="ledgerrow",
            name="played_out",
            field=models.BooleanField(default=True, help_text="It wasn’t given up early."),
        ),
        migrations.AddField(
            model_name="rating",
            name="played_out",
            field=models.PositiveIntegerField(default=0, help_text="How many of its games were."),
        ),
    ]
