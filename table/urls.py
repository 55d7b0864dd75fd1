from django.urls import path, re_path

from games.models import GAME_ID
from table.views import games, rooms

urlpatterns = [
    path("rooms", rooms.open_room, name="open-room"),
    re_path(r"^r/(?P<code>[^/]+)/?$", rooms.invitation, name="invitation"),
    re_path(rf"^g/{GAME_ID}/arrange$", rooms.arrange, name="arrange-room"),
    re_path(rf"^g/{GAME_ID}/?$", games.game, name="game"),
    re_path(rf"^g/{GAME_ID}/seat$", games.seat),
    re_path(rf"^g/{GAME_ID}/watch/?$", games.watch, name="watch"),
    re_path(rf"^g/{GAME_ID}/receipt\.json$", games.receipt, name="receipt"),
]
