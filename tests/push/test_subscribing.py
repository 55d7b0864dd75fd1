import pytest
from django.test import Client
from django.utils.http import urlsafe_base64_encode

from accounts_anon.models import Player
from push import endpoints, outbox
from push.forms import SubscriptionForm
from push.models import Message, Subscription
from tests.support.push_service import Device
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db

GOOD = Device("https://fcm.googleapis.com", 0, None).fields
NOTICE = outbox.Notice("topic", "Your turn", "", "/")


def wrong_in(**fields):
    """The form alone decides, and it makes no request."""
    return list(SubscriptionForm(GOOD | fields).errors)


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ],
)
def test_the_browsers_own_services_are_accepted(endpoint):
    assert wrong_in(endpoint=endpoint) == []


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "https://push.example/a",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://me@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@push.example/a",
        "https://fcm.googleapis.com\\@push.example/a",
        "https://fcm.googleapis.com.push.example/a",
        "https://push.example/.push.apple.com/a",
        "https://push.example#.push.apple.com/a",
        "https://fcm.googleapis.com/a\r\nTTL: 0",
        pytest.param("https://fcm.googleapis.com/" + "a" * 2000, id="too long"),
    ],
)
def test_any_other_endpoint_is_refused(endpoint):
    assert wrong_in(endpoint=endpoint) == ["endpoint"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("p256dh", ""),
        ("p256dh", GOOD["p256dh"][:-4]),
        ("p256dh", urlsafe_base64_encode(b"\4" + b"\1" * 64)),  # which is off the curve
        ("p256dh", "é" * 87),
        ("auth", ""),
        ("auth", "a"),
        ("auth", urlsafe_base64_encode(bytes(17))),
    ],
)
def test_a_key_that_nothing_could_be_encrypted_to_is_refused(field, value):
    assert wrong_in(**{field: value}) == [field]


def test_a_refusal_says_why_and_stores_nothing(client, service, settings):
    fields = service.subscribe().fields
    response = client.post("/notifications/on", fields | {"endpoint": "https://push.example/a"})
    assert response.status_code == 422
    assert response.json()["error"] == "This site doesn’t send to that push service."
    settings.PUSH_SERVICES = []
    assert "sends no notifications" in client.post("/notifications/on", fields).json()["error"]
    assert client.get("/notifications").json()["key"] is None
    assert (Player.objects.count(), service.requests) == (0, [])


def test_turning_on_needs_the_token_that_the_site_gives_its_own_pages(service):
    client, fields = Client(enforce_csrf_checks=True), service.subscribe().fields
    token = {"X-CSRFToken": client.get("/notifications").json()["csrf"]}
    assert client.post("/notifications/on", fields).status_code == 403
    assert client.post("/notifications/on", fields, headers=token).status_code == 204


def test_a_host_name_that_is_too_long_to_keep_is_no_error(client, service):
    host = {"Host": "a" * 300}
    response = client.post("/notifications/on", service.subscribe().fields, headers=host)
    assert response.status_code == 204
    Subscription.objects.get().full_clean()


def test_what_is_waiting_follows_a_browser_to_its_new_endpoint(player, device, turn_on):
    client = client_of(player)
    outbox.post(player, NOTICE)
    client.post("/notifications/on", device.fields)
    assert Message.objects.count() == 1
    newer = turn_on(client)
    assert client.get("/notifications").json()["endpoint"] == newer.endpoint
    assert Message.objects.get().subscription == Subscription.objects.get()


def test_a_browser_that_has_become_someone_else_is_not_told_its_last_players_news(
    player, device, client
):
    outbox.post(player, NOTICE)
    client.post("/notifications/on", device.fields)
    assert Subscription.objects.get().browser.player != player
    assert not Message.objects.exists()


@pytest.mark.parametrize("path", ["/notifications/off", "/me/delete"])
def test_turning_off_or_deleting_oneself_leaves_no_subscription_or_message(player, device, path):
    outbox.post(player, NOTICE)
    client_of(player).post(path)
    assert (Subscription.objects.count(), Message.objects.count()) == (0, 0)


def test_a_stranger_who_turns_off_changes_nothing(device, client):
    assert client.post("/notifications/off").status_code == 204
    assert client.get("/notifications").json()["endpoint"] is None
    assert Subscription.objects.exists()


def test_a_device_that_is_signed_out_loses_its_subscription(player, device, client, turn_on):
    client.post(client_of(player).post("/me/move").context["link"])
    kept = turn_on(client)
    outbox.post(player, NOTICE)
    client.post("/me/sign-out")
    assert Message.objects.get().subscription == Subscription.objects.get(endpoint=kept.endpoint)
    assert Subscription.objects.count() == 1


def test_chromes_beta_and_dev_channels_are_sent_to():
    assert endpoints.is_allowed("https://jmt17.google.com/fcm/send/abc")
    assert not endpoints.is_allowed("https://sites.google.com/fcm/send/abc")
