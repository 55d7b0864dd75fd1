"""The Celery application: `celery -A config.celery worker`, and `beat`."""

import logging
import os
from datetime import timedelta
from typing import Any

from celery import Celery
from celery.signals import after_setup_logger, celeryd_init
from django.conf import settings

from config.secrecy import RedactingFormatter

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


@celeryd_init.connect
def be_patient_with_chores(options: dict[str, Any], **_: object) -> None:
    """Their worker runs in spare time, so it may pause for long and not be frozen."""
    if options.get("queues") == ["chores"]:
        settings.FROZEN_AFTER = timedelta(minutes=2)


@after_setup_logger.connect
def withhold_secrets(logger: logging.Logger, format: str, **_: object) -> None:  # noqa: A002
    """Celery puts its own handlers in place of those in the settings."""
    for handler in logger.handlers:
        handler.setFormatter(RedactingFormatter(format))
