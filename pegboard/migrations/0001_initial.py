import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts_anon", "0008_board_back_and_privacy"),
    ]

    operations = [
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.CharField(
                        help_text="Made by their device.",
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("played_on", models.DateField()),
                ("partner", models.CharField(blank=True, max_length=60)),
                ("opponents", models.JSONField(help_text="The name of each other side.")),
                (
                    "scores",
                    models.JSONField(help_text="Their own first. The winner's is the game hole."),
                ),
                (
                    "answer",
                    models.CharField(
                        blank=True,
                        choices=[("confirmed", "Confirmed"), ("denied", "Denied")],
                        help_text="The regular's.",
                        max_length=9,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="board_results",
                        to="accounts_anon.player",
                    ),
                ),
                (
                    "regular",
                    models.ForeignKey(
                        blank=True,
                        help_text="The only opponent, if that is one of their regulars.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="board_results_against",
                        to="accounts_anon.player",
                    ),
                ),
            ],
            options={
                "ordering": ["-played_on", "pk"],
            },
        ),
    ]
