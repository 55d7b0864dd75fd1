from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_walking_out_and_hurrying"),
    ]

    operations = [
        migrations.AlterField(
            model_name="logentry",
            name="act",
            field=models.CharField(
                choices=[
                    ("house", "house"),
                    ("solo", "solo"),
                    ("offline", "offline"),
                    ("with_muggins", "with muggins"),
                    ("first_dealer", "first dealer"),
                    ("sit", "sit"),
                    ("commit", "commit"),
                    ("recommit", "recommit"),
                    ("open", "open"),
                    ("reseed", "reseed"),
                    ("lapse", "lapse"),
                    ("discard", "discard"),
                    ("play", "play"),
                    ("go", "go"),
                    ("claim", "claim"),
                    ("accept", "accept"),
                    ("muggins", "muggins"),
                    ("ready", "ready"),
                    ("hint", "hint"),
                    ("undo", "undo"),
                    ("replay", "replay"),
                    ("board_position", "board position"),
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
