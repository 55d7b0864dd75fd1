from django.urls import path

from help import views

urlpatterns = [
    path("help", views.contents, name="help"),
    path("help/<slug:name>", views.topic, name="help-topic"),
]
