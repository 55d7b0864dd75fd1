from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0011_reviews_put_off"),
    ]

    operations = [
        migrations.AddField(
            model_name="connection",
            name="hidden",
            field=models.BooleanField(default=False, help_text="A slow game's page, out of sight."),
        ),
        migrations.AddField(
            model_name="game",
            name="one_address",
            field=models.BooleanField(
                default=False,
                help_text="Its players shared one, so it is kept off the leaderboard.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="address_mark",
            field=models.CharField(
                blank=True,
                help_text="Only to compare with the other's, until the game ends.",
                max_length=4,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="unread_talk_at",
            field=models.DateTimeField(
                blank=True,
                help_text="When something was last said while its player was away.",
                null=True,
            ),
        ),
    ]
