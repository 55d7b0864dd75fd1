"""The Celery application: `celery -A config.celery worker`, and `beat`."""

import os

from celery import Celery
from celery.signals import celeryd_init
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("fifteen-two")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()  # for every thread, not only this one


@celeryd_init.connect
def leave_the_pool_off(**_: object) -> None:
    """Celery would open and close the whole pool around every task."""
    options = settings.DATABASES["default"]["OPTIONS"]
    assert isinstance(options, dict)
    options.pop("pool", None)
