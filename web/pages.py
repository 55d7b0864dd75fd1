"""Telling a visitor why they can't have what they asked for."""

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def turned_away(request: HttpRequest, title: str, advice: str, status: int = 404) -> HttpResponse:
    why = {"title": title, "advice": advice}
    return render(request, "turned_away.html", {"why": why}, status=status)


def first_error(form: BaseForm) -> str:
    return str(next(iter(form.errors.values()))[0])


def origin_of(request: HttpRequest) -> str:
    """The site's own address, with no slash at the end."""
    return f"{request.scheme}://{request.get_host()}"
