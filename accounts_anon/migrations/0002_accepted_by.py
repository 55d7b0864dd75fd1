from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts_anon", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="handover",
            name="accepted_by",
            field=models.CharField(
                blank=True,
                help_text="The hash of the cookie that the browser had then.",
                max_length=64,
            ),
        ),
    ]
