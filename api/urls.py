from django.urls import path, re_path

from api import views
from api.v1 import api, errors

urlpatterns = [
    path("api/v1/", api.urls),
    re_path("^api/", errors.no_such_route),
    path("developers", views.developers, name="developers"),
    path("bots/<int:pk>/challenge", views.challenge, name="challenge-bot"),
]
