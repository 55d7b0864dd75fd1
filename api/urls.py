from django.urls import path, re_path

from api import views
from api.v1 import api, errors

_v1 = api.urls
for _route in _v1[0]:
    _route.callback = errors.refusing_methods_in_json(_route.callback)

urlpatterns = [
    path("api/v1/", errors.no_such_route),  # Ninja's own answer here is a page.
    path("api/v1/", _v1),
    re_path("^api/", errors.no_such_route),
    path("developers", views.developers, name="developers"),
    path("bots/<int:pk>/challenge", views.challenge, name="challenge-bot"),
]
