from django.urls import include, path

urlpatterns = [
    path("", include("games.urls")),
    path("", include("accounts_anon.urls")),
]
