import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts_anon", "0006_board_position"),
        ("competitions", "0002_season_dates"),
    ]

    operations = [
        migrations.AddField(
            model_name="clubremark",
            name="player",
            field=models.ForeignKey(
                blank=True,
                help_text="Who said it. The member's name may since have passed to another.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="accounts_anon.player",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="left_by",
            field=models.ForeignKey(
                blank=True,
                help_text="Whose name it was, who may take it back or have it erased.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="clubs_left",
                to="accounts_anon.player",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="merged_into",
            field=models.ForeignKey(
                blank=True,
                help_text="For a name that is kept only for the finished seasons.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="other_spellings",
                to="competitions.member",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="drawn_for",
            field=models.JSONField(default=list, help_text="The entrants that the pairings suit."),
        ),
        migrations.AddField(
            model_name="night",
            name="earlier_draws",
            field=models.JSONField(default=list, help_text="As `redrawing` remembers them."),
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="claims",
                        to="competitions.member",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts_anon.player",
                    ),
                ),
            ],
        ),
    ]
