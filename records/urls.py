from django.urls import path

from records.views import deleting, downloads, me

urlpatterns = [
    path("me", me.me, name="me"),
    path("me/games.csv", downloads.games, name="download-games"),
    path("me/receipts.zip", downloads.receipts, name="download-receipts"),
    path("me/delete", deleting.delete, name="delete-me"),
]
