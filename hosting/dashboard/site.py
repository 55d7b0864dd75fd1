"""The admin site. Django imports it before any model is ready, hence the imports in its methods."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path

from config.malformed import refusal
from web import limits, rates, throttling


class OperatorSite(admin.AdminSite):
    site_header = site_title = "Fifteen Two"
    index_title = "Dashboard"
    index_template = "admin/dashboard.html"

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                return view(request, *args, **kwargs)
            # Django's admin hands ids and filters to the database as they come.
            except (DataError, OverflowError, ValidationError):
                return refusal("It names a value that nothing here could have.")

        return super().admin_view(guarded, cacheable)

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        from hosting.dashboard.front_page import figures

        return super().index(request, figures() | (extra_context or {}))

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if request.method != "POST":
            return super().login(request, extra_context)
        rate, address = limits.WRONG_SIGN_INS_PER_ADDRESS, throttling.address_of(request)
        # Counted first, or guesses made at the same time would all be let through.
        throttling.count(rate, address, cause="Too many wrong sign-ins")
        response = super().login(request, extra_context)
        if response.status_code == HTTPStatus.FOUND:
            rates.forget(rate, address)
        return response

    def get_urls(self) -> list[URLResolver | URLPattern]:
        from hosting.dashboard.front_page import start_audit

        own = path("start-audit", self.admin_view(start_audit), name="start-audit")
        return [own, *super().get_urls()]
