from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_review_totals"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="hurried_at",
            field=models.DateTimeField(
                blank=True,
                help_text="When a friend started a clock on them, until they next move.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="walked_out",
            field=models.BooleanField(
                default=False,
                help_text="Kept someone waiting, and is yet to rejoin them for more than a moment.",
            ),
        ),
    ]
