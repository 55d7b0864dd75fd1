from django.urls import path

from records import views

urlpatterns = [
    path("me", views.me, name="me"),
    path("me/games.csv", views.games, name="download-games"),
    path("me/receipts.zip", views.receipts, name="download-receipts"),
    path("me/delete", views.delete, name="delete-me"),
]
