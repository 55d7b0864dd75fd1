from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts_anon.identity import saved_visitor, visitor
from study.guided import game as guided
from web.throttling import count_a_game


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def learn(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        count_a_game(request)
        return redirect(guided.begin(saved_visitor(request)))
    if game := guided.unfinished(visitor(request)):
        return redirect(game)
    return render(request, "study/learn.html")
