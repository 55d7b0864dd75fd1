import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("competitions", "0003_claims_and_draws"),
    ]

    operations = [
        migrations.CreateModel(
            name="Placing",
            fields=[
                (
                    "entrant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="placing",
                        serialize=False,
                        to="competitions.entrant",
                    ),
                ),
                ("place", models.PositiveSmallIntegerField()),
                (
                    "place_by_pegs",
                    models.PositiveSmallIntegerField(help_text="Or `place`, if any are unknown."),
                ),
                ("is_grand_slam", models.BooleanField(default=False)),
                ("game_points", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("spread", models.IntegerField(blank=True, null=True)),
                ("plus", models.PositiveIntegerField(blank=True, null=True)),
                ("games", models.PositiveIntegerField(blank=True, null=True)),
                ("skunked", models.PositiveIntegerField(blank=True, null=True)),
                ("pegs", models.IntegerField(blank=True, null=True)),
            ],
        ),
        migrations.AlterModelOptions(
            name="pairing",
            options={"ordering": ["is_playoff", "is_consolation", "round", "board"]},
        ),
        migrations.AlterModelOptions(
            name="season",
            options={
                "ordering": [
                    models.OrderBy(models.F("starts"), descending=True, nulls_last=True),
                    "-pk",
                ]
            },
        ),
        migrations.AddField(
            model_name="club",
            name="is_published",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="club",
            name="public_address",
            field=models.CharField(
                blank=True,
                help_text="Null until first published.",
                max_length=24,
                null=True,
                unique=True,
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="revision",
            field=models.PositiveIntegerField(
                default=0, help_text="Rises with every change in it."
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="big_hands",
            field=models.JSONField(blank=True, default=list, help_text="Each 24, 28 and 29."),
        ),
        migrations.AddField(
            model_name="entrant",
            name="is_expected",
            field=models.BooleanField(default=False, help_text="Signed up, and yet to check in."),
        ),
        migrations.AddField(
            model_name="entrant",
            name="partner",
            field=models.OneToOneField(
                blank=True,
                help_text="On the first.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="competitions.entrant",
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="trophy",
            field=models.CharField(
                blank=True,
                choices=[("champion", "Playoff champion"), ("consolation", "Won the consolation")],
                max_length=11,
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="by_initials",
            field=models.BooleanField(default=False, help_text="On the club's public page."),
        ),
        migrations.AddField(
            model_name="night",
            name="club",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="nights",
                to="competitions.club",
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="consolation",
            field=models.BooleanField(
                default=False, help_text="For those who lose their first tie."
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="playoff_size",
            field=models.PositiveSmallIntegerField(
                blank=True, help_text="Null for the top quarter.", null=True
            ),
        ),
        migrations.AddField(
            model_name="night",
            name="season_was_chosen",
            field=models.BooleanField(default=False, help_text="Or else its date decides."),
        ),
        migrations.AddField(
            model_name="night",
            name="title",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="pairing",
            name="is_consolation",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="by_pegs",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="counts",
            field=models.CharField(
                default="all", help_text="The name of its `Counting`.", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="ends",
            field=models.DateField(blank=True, help_text="Null takes every later day.", null=True),
        ),
        migrations.AddField(
            model_name="season",
            name="is_finished",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="night",
            name="rounds",
            field=models.PositiveSmallIntegerField(default=9, help_text="0 for a knockout."),
        ),
        migrations.AlterField(
            model_name="night",
            name="season",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="nights",
                to="competitions.season",
            ),
        ),
        migrations.AlterField(
            model_name="night",
            name="stage",
            field=models.CharField(
                choices=[
                    ("sign-up", "Signing up"),
                    ("check-in", "Checking in"),
                    ("rounds", "Under way"),
                    ("playoffs", "Playoffs"),
                    ("over", "Over"),
                ],
                default="check-in",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="season",
            name="starts",
            field=models.DateField(
                blank=True, help_text="Null takes every earlier day.", null=True
            ),
        ),
    ]
