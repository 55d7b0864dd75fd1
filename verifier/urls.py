from django.urls import path

from verifier import views

urlpatterns = [
    path("verify", views.verify_receipt, name="verify"),
    path("audits", views.audits, name="audits"),
]
