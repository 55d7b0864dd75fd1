from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts_anon", "0006_board_position"),
    ]

    operations = [
        migrations.AddField(
            model_name="browser",
            name="home_screen_hash",
            field=models.CharField(
                blank=True,
                db_index=True,
                help_text="Of the secret in its home-screen links.",
                max_length=64,
            ),
        ),
        migrations.AddField(
            model_name="recoverykey",
            name="next_hash",
            field=models.CharField(
                blank=True,
                db_index=True,
                help_text="Of a new key, until it is confirmed.",
                max_length=64,
            ),
        ),
    ]
