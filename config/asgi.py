import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.core.signals import request_finished
from django.db import connections
from django.dispatch import receiver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

# These import models, which the line above has only now made ready.
import config.celery  # noqa: E402, F401 - tells tasks where the broker is
from config.static_files import with_static_files  # noqa: E402
from games.routing import sockets  # noqa: E402
from games.sweeper import with_sweeper  # noqa: E402


@receiver(request_finished)
def close_the_requests_connection(**_: object) -> None:
    """Each request has a thread of its own, so its connection could never be used again."""
    connections.close_all()


application = with_sweeper(
    ProtocolTypeRouter({"http": with_static_files(pages), "websocket": sockets})
)
