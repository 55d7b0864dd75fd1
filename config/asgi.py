import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

# These import models, which the line above has only now made ready.
from config.static_files import with_static_files  # noqa: E402
from games.routing import sockets  # noqa: E402
from games.sweeper import with_sweeper  # noqa: E402

application = with_sweeper(
    ProtocolTypeRouter({"http": with_static_files(pages), "websocket": sockets})
)
