from django.urls import path, re_path

from friends import views
from games.models import GAME_ID

urlpatterns = [
    path("regulars", views.all_regulars, name="regulars"),
    re_path(r"^regulars/(?P<other>[0-9]{1,18})/play$", views.play_again, name="play-again"),
    re_path(r"^regulars/(?P<other>[0-9]{1,18})/remove$", views.remove, name="remove-regular"),
    re_path(rf"^g/{GAME_ID}/decline$", views.decline, name="decline"),
]
