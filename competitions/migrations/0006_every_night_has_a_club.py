from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("competitions", "0005_fill_in_events")]

    operations = [
        migrations.AlterField(
            model_name="night",
            name="club",
            field=models.ForeignKey(
                on_delete=models.CASCADE, related_name="nights", to="competitions.club"
            ),
        ),
    ]
