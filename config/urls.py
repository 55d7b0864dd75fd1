from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("", include("ratings.urls")),
    path("", include("accounts_anon.urls")),
]
