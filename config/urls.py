from django.urls import include, path

urlpatterns = [
    path("", include("api.urls")),
    path("", include("home.urls")),
    path("", include("table.urls")),
    path("", include("offline.urls")),
    path("", include("pegboard.urls")),
    path("", include("duplicate.urls")),
    path("", include("study.urls")),
    path("", include("friends.urls")),
    path("", include("records.urls")),
    path("", include("competitions.urls")),
    path("", include("verifier.urls")),
    path("", include("help.urls")),
    path("", include("ratings.urls")),
    path("", include("push.urls")),
    path("", include("accounts_anon.urls")),
    path("", include("hosting.urls")),
]
