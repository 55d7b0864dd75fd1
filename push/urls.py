from django.urls import path

from push.views import installing, subscribing

urlpatterns = [
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker),
    path("notifications", subscribing.standing),
    path("notifications/on", subscribing.turn_on),
    path("notifications/off", subscribing.turn_off),
]
