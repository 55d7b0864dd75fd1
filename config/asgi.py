import os

import django
from channels.routing import ProtocolTypeRouter
from django.core.signals import request_finished
from django.db import connections
from django.dispatch import receiver

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

# These import models, which the line above has only now made ready.
import config.celery  # noqa: E402, F401 - tells tasks where the broker is
from config.alive import with_alive  # noqa: E402
from config.async_views import with_async_views  # noqa: E402
from config.bodies import bound_bodies  # noqa: E402
from config.malformed import Handler  # noqa: E402
from config.routing import sockets  # noqa: E402
from config.static_files import with_static_files  # noqa: E402
from hosting.sweeper import with_sweeper  # noqa: E402
from table.routing import after_the_moves  # noqa: E402


@receiver(request_finished)
def close_the_requests_connection(**_: object) -> None:
    """Each request has a thread of its own, so its connection could never be used again."""
    connections.close_all()


bound_bodies()
pages = Handler()
_http = with_alive(with_async_views(with_static_files(after_the_moves(pages))))
application = with_sweeper(ProtocolTypeRouter({"http": _http, "websocket": sockets}))
