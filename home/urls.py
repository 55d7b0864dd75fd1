from django.urls import path, re_path

from games.models import GAME_ID
from home.views import friends, improve, lobby, search, set_up

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("improve", improve.improve, name="improve"),
    path("friends", friends.friends, name="friends"),
    re_path(r"^regulars/(?P<other>[0-9]{1,18})$", friends.two_of_you, name="regular"),
    path("your-games", lobby.your_games, name="your-games"),
    path("play", lobby.play_computer, name="play"),
    path("join", lobby.join, name="join"),
    path("new", set_up.set_up, name="set-up"),
    path("search", search.find_opponent, name="search"),
    re_path(rf"^g/{GAME_ID}/cancel$", search.cancel, name="cancel-search"),
]
