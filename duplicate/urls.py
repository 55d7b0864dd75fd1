from django.urls import path, re_path

from duplicate.views import challenges, nights
from games.models import GAME_ID

urlpatterns = [
    re_path(rf"^g/{GAME_ID}/send$", challenges.send, name="send-the-cards"),
    re_path(r"^c/(?P<challenge_id>[a-z0-9]{20})/?$", challenges.challenge, name="challenge"),
    path("daily/game", challenges.daily_game, name="daily-game"),
    path("same-cards", challenges.about, name="same-cards"),
    path("clubs/<int:pk>/duplicate", nights.set_up, name="new-duplicate-night"),
    path("clubs/<int:pk>/duplicate/<int:night_id>", nights.night, name="duplicate-night"),
]
