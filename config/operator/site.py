"""The admin site. Django imports it before any model is ready, hence the imports in its methods."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path


class OperatorSite(admin.AdminSite):
    site_header = site_title = "Fifteen Two"
    index_title = "Dashboard"
    index_template = "admin/dashboard.html"

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        from config.operator.dashboard import figures

        return super().index(request, figures() | (extra_context or {}))

    def get_urls(self) -> list[URLResolver | URLPattern]:
        from config.operator.dashboard import start_audit

        own = path("start-audit", self.admin_view(start_audit), name="start-audit")
        return [own, *super().get_urls()]
