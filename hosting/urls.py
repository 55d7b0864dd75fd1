from django.contrib import admin
from django.urls import path

from hosting.health import healthz
from hosting.metrics import metrics

urlpatterns = [path("admin/", admin.site.urls), path("healthz", healthz), path("metrics", metrics)]
