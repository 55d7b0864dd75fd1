from django.contrib import admin
from django.urls import include, path

from config.operator.health import healthz
from hosting.metrics import metrics

urlpatterns = [
    path("", include("games.urls")),
    path("", include("verifier.urls")),
    path("", include("ratings.urls")),
    path("", include("competitions.urls")),
    path("", include("push.urls")),
    path("", include("accounts_anon.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
    path("metrics", metrics),
]
