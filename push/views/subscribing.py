"""What static/js/notifications.js talks to."""

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.request import split_domain_port
from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts_anon.identity import browser_of, presented_browser, saved_visitor
from push import keys
from push.forms import SubscriptionForm
from push.models import LONGEST_SITE, Subscription


@require_safe
@never_cache
def standing(request: HttpRequest) -> HttpResponse:
    subscription = Subscription.objects.filter(browser=presented_browser(request.COOKIES)).first()
    return JsonResponse(
        {
            "key": keys.public_key() if settings.PUSH_SERVICES else None,
            "endpoint": subscription.endpoint if subscription else None,
            "unreachable": bool(subscription and subscription.unreachable),
            "csrf": get_token(request),
        }
    )


@require_POST
def turn_on(request: HttpRequest) -> HttpResponse:
    form = SubscriptionForm(request.POST)
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        return JsonResponse({"error": errors[0], "field": field}, status=422)
    saved_visitor(request)
    site, _ = split_domain_port(request.get_host())
    browser = browser_of(request)
    fields = {"site": site[:LONGEST_SITE], "unreachable": False, **form.cleaned_data}
    try:
        with transaction.atomic():
            # A browser whose cookies alone were cleared brings the endpoint of its last player.
            Subscription.objects.filter(endpoint=fields["endpoint"]).exclude(
                browser=browser
            ).delete()
            # In place, so that reminders which wait for its last endpoint go to this one.
            Subscription.objects.update_or_create(browser_id=browser, defaults=fields)
    except IntegrityError:  # Another tab got there first, or this browser was just signed out.
        return JsonResponse({"error": "That crossed with another change. Try again."}, status=409)
    return HttpResponse(status=204)


@require_POST
def turn_off(request: HttpRequest) -> HttpResponse:
    Subscription.objects.filter(browser=presented_browser(request.COOKIES)).delete()
    return HttpResponse(status=204)
