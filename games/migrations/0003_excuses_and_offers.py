from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_hints_and_reviews"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="afresh_for",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The seat whose lost seed ended the game that this one replaces.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="press",
            field=models.CharField(
                blank=True,
                help_text="Names the press that began it, which may come twice.",
                max_length=32,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="excuse",
            field=models.CharField(
                blank=True,
                choices=[
                    ("paused", "It last saw the game paused."),
                    ("both left", "It wasn’t the only one to leave."),
                ],
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="missed_the_end",
            field=models.BooleanField(default=False, help_text="And is yet to be told of it."),
        ),
        migrations.AddField(
            model_name="seat",
            name="offers_pause",
            field=models.BooleanField(default=False, help_text="Until the next deal."),
        ),
        migrations.AddField(
            model_name="seat",
            name="still_counting",
            field=models.BooleanField(
                default=False,
                help_text="The game is over, but its player has a show to count first.",
            ),
        ),
        migrations.AlterField(
            model_name="logentry",
            name="act",
            field=models.CharField(
                choices=[
                    ("house", "house"),
                    ("solo", "solo"),
                    ("sit", "sit"),
                    ("commit", "commit"),
                    ("recommit", "recommit"),
                    ("open", "open"),
                    ("reseed", "reseed"),
                    ("lapse", "lapse"),
                    ("discard", "discard"),
                    ("play", "play"),
                    ("go", "go"),
                    ("ready", "ready"),
                    ("hint", "hint"),
                    ("undo", "undo"),
                    ("replay", "replay"),
                    ("pause", "pause"),
                    ("resume", "resume"),
                    ("resign", "resign"),
                    ("take", "take"),
                    ("abort", "abort"),
                    ("halt", "halt"),
                    ("expire", "expire"),
                    ("rematch", "rematch"),
                    ("withdraw", "withdraw"),
                ],
                max_length=16,
            ),
        ),
    ]
