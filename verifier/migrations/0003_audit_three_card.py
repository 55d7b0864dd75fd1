from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("verifier", "0002_watch")]

    operations = [
        migrations.AddField(
            model_name="audit",
            name="three_card",
            field=models.JSONField(default=list, help_text="Empty if the run did not cover them."),
        ),
    ]
