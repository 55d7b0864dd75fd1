from django.urls import path

from help import views

urlpatterns = [
    path("help", views.contents, name="help"),
    path("help/clubs", views.guide, name="organisers-guide"),
    path("help/<slug:name>", views.topic, name="help-topic"),
]
