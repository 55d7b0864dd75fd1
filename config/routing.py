"""Every app's sockets."""

from competitions import sockets as clubs
from table import routing as tables

sockets = tables.sockets_for({**tables.ROUTES, **clubs.ROUTES})
