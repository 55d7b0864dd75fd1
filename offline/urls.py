from django.urls import path

from offline import views

urlpatterns = [
    path("offline", views.page, name="offline"),
    path("offline/table/<slug:rules>", views.table, name="offline-table"),
    path("offline/count", views.count, name="offline-count"),
    path("offline/contents.json", views.contents, name="offline-contents"),
    path("offline/files/<slug:folder>/<str:name>", views.parcel, name="offline-parcel"),
    path("offline/games", views.games, name="offline-games"),
]
