from dataclasses import asdict, replace
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date

from push import outbox, posting, tasks, tries
from push.models import Message, Subscription
from tests.support.push_service import HANG_UP, SILENCE, Reply
from tests.support.stored_games import client_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

TURN = outbox.Notice("game-1", "Your turn", "In your game with Zoë 👩\u200d🌾.", "/g/game-1", 2)
ANOTHER = replace(TURN, topic="game-2")
THREE_DAYS = 3 * 24 * 60 * 60


def send_what_is_due():
    for message in tries.due():
        tasks.send_message(message.pk, message.tries)


def go_through_every_try(clock):
    """The minutes from now at which something was due."""
    start, minutes = timezone.now(), []
    while message := Message.objects.order_by("due_at").first():
        clock.jump((message.due_at - timezone.now()).total_seconds())
        minutes.append((timezone.now() - start) / timedelta(minutes=1))
        send_what_is_due()
        assert len(minutes) < 20
    return minutes


def is_said_to_fail(player):
    return client_of(player).get("/notifications").json()["unreachable"]


def test_a_notice_arrives_once_signed_and_readable_only_by_its_device(player, device, clock):
    outbox.post(player, TURN)
    assert go_through_every_try(clock) == [0]
    (push,) = device.pushes
    assert (push.status, push.notice) == (201, asdict(TURN))
    assert b"Your turn" not in push.body


def test_each_device_of_a_player_is_told_and_nobody_else(player, device, turn_on, client):
    link = client_of(player).post("/me/move").context["link"]
    stranger = turn_on(client)
    phone = type(client)()
    phone.post(link)
    second = turn_on(phone)
    outbox.post(player, TURN)
    send_what_is_due()
    assert [len(each.notices) for each in (device, second, stranger)] == [1, 1, 0]


def test_the_service_is_given_a_contact_which_is_the_site_unless_one_is_set(
    player, device, settings
):
    for settings.PUSH_CONTACT in ("", "mailto:club@example.org"):
        outbox.post(player, TURN)
        send_what_is_due()
    contacts = [push.claims["sub"] for push in device.pushes]
    assert contacts == ["https://testserver", "mailto:club@example.org"]


def test_the_service_keeps_it_for_what_is_left_of_three_days(player, device, clock):
    device.answer(503, 201)
    outbox.post(player, TURN)
    go_through_every_try(clock)
    assert [int(push.headers["TTL"]) for push in device.pushes] == [THREE_DAYS, THREE_DAYS - 30]


def test_a_notice_for_later_waits_and_then_has_its_whole_life(player, device, clock):
    outbox.post(player, TURN, at=timezone.now() + timedelta(days=3))
    send_what_is_due()
    assert device.pushes == []
    go_through_every_try(clock)
    assert [int(push.headers["TTL"]) for push in device.pushes] == [THREE_DAYS]


def test_a_notice_that_is_withdrawn_or_has_outlived_its_use_is_not_sent(player, device, clock):
    outbox.post(player, TURN)
    outbox.withdraw(player, TURN.topic)
    outbox.post(player, ANOTHER)
    clock.jump(THREE_DAYS)
    send_what_is_due()
    assert (device.pushes, Message.objects.count()) == ([], 0)


def test_notices_of_one_game_share_a_topic_that_does_not_name_it(player, device):
    for notice in (TURN, TURN, ANOTHER):
        outbox.post(player, notice)
        send_what_is_due()
    first, second, other = (push.headers["Topic"] for push in device.pushes)
    assert first == second != other
    assert "game-1" not in str(device.pushes[0].headers)


def test_a_service_that_refuses_the_topic_is_sent_the_notice_without(player, device):
    device.answer(Reply(400, body=b'{"reason":"BadWebPushTopic"}'), 201)
    outbox.post(player, TURN)
    send_what_is_due()
    assert ["Topic" in push.headers for push in device.pushes] == [True, False]
    assert device.notices == [asdict(TURN)]


def test_a_notice_that_failed_never_follows_a_newer_one_of_its_topic(player, device, clock):
    device.answer(503, 201)
    for title in ("Older", "Newer"):
        outbox.post(player, replace(TURN, title=title))
        send_what_is_due()
    go_through_every_try(clock)
    assert [notice["title"] for notice in device.notices] == ["Newer"]


def test_an_endpoint_is_asked_for_exactly_as_the_browser_spelt_it(player, device, service):
    path = "/w/?token=Bq%2bY%2fa%3d"
    service.devices[path] = device
    Subscription.objects.update(endpoint=device.origin + path)
    outbox.post(player, TURN)
    send_what_is_due()
    assert service.requests == [path]


@pytest.mark.parametrize("status", [404, 410])
def test_a_service_can_end_a_subscription_and_all_that_waits_for_it(player, device, status):
    device.answer(status)
    outbox.post(player, TURN)
    outbox.post(player, ANOTHER, at=timezone.now() + timedelta(days=3))
    send_what_is_due()
    assert (Subscription.objects.count(), Message.objects.count()) == (0, 0)


def test_the_end_of_an_old_endpoint_does_not_end_the_one_that_replaced_it(player, device, turn_on):
    outbox.post(player, TURN)
    under_way = tries.begin(Message.objects.get().pk, 0)
    newer = turn_on(client_of(player))
    tries.settle(under_way, posting.Answer(410))
    assert Subscription.objects.get().endpoint == newer.endpoint


@pytest.mark.parametrize("status", [400, 403, 413])
def test_a_refusal_is_not_tried_again_and_the_player_can_see_it(player, device, clock, status):
    device.answer(status)
    outbox.post(player, TURN)
    go_through_every_try(clock)
    assert [push.status for push in device.pushes] == [status]
    assert is_said_to_fail(player)


@pytest.mark.parametrize("status", [201, 410])
def test_an_answer_that_is_not_text_still_counts(player, device, clock, status):
    device.answer(Reply(status, {"Content-Type": "text/plain; charset=utf-8"}, b"\xff\xfe"))
    outbox.post(player, TURN)
    assert go_through_every_try(clock) == [0]


@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed(player, device, service, clock, status):
    device.answer(Reply(status, {"Location": service.subscribe().endpoint}))
    outbox.post(player, TURN)
    go_through_every_try(clock)
    assert service.requests == [device.path]


@pytest.mark.parametrize(("status", "as_a_date"), [(429, False), (429, True), (406, False)])
def test_a_service_that_asks_for_a_wait_is_sent_nothing_until_then(
    player, device, clock, status, as_a_date
):
    wait = http_date(timezone.now().timestamp() + 600) if as_a_date else "600"
    device.answer(Reply(status, {"Retry-After": wait}), 201)
    outbox.post(player, TURN)
    send_what_is_due()
    clock.jump(598)
    outbox.post(player, ANOTHER)
    send_what_is_due()
    assert len(device.pushes) == 1
    clock.jump(2)
    send_what_is_due()
    assert {notice["topic"] for notice in device.notices} == {"game-1", "game-2"}


@pytest.mark.parametrize("wait", ["", "0", "-5", "soon", "9" * 30])
def test_with_no_wait_that_makes_sense_a_429_has_the_usual_one(player, device, clock, wait):
    device.answer(Reply(429, {"Retry-After": wait}), 201)
    outbox.post(player, TURN)
    assert go_through_every_try(clock) == [0, 0.5]


@pytest.mark.parametrize("reply", [HANG_UP, Reply(500)])
def test_a_failing_service_is_tried_six_times_ever_more_slowly(player, device, clock, reply):
    device.answer(reply)
    outbox.post(player, TURN)
    assert go_through_every_try(clock)[:6] == [0, 0.5, 5.5, 65.5, 425.5, 1865.5]
    assert len(device.pushes) == 6
    assert Subscription.objects.exists()


def test_silence_is_given_up_on_as_often_and_the_player_can_see_it_until_it_ends(
    player, device, clock, monkeypatch, caplog
):
    device.answer(SILENCE)
    outbox.post(player, TURN)
    with monkeypatch.context() as impatient:
        impatient.setattr(posting, "PATIENCE_SECONDS", 0.05)
        go_through_every_try(clock)
    assert caplog.text.count("no answer") == 6
    assert device.path not in caplog.text
    assert is_said_to_fail(player)
    device.answer(201)
    outbox.post(player, TURN)
    send_what_is_due()
    assert not is_said_to_fail(player)


def test_a_service_with_a_certificate_of_no_known_authority_is_sent_nothing(
    player, device, service, settings
):
    settings.PUSH_CA_FILE = ""
    outbox.post(player, TURN)
    send_what_is_due()
    assert service.requests == []
    assert is_said_to_fail(player)


def test_a_service_that_has_been_taken_off_the_list_is_sent_nothing(player, device, settings):
    outbox.post(player, TURN)
    settings.PUSH_SERVICES = []
    send_what_is_due()
    assert (device.pushes, Message.objects.count()) == ([], 0)


def test_a_device_takes_nothing_signed_with_another_key(player, device, settings):
    settings.PUSH_KEY = "another"
    outbox.post(player, TURN)
    send_what_is_due()
    assert [push.status for push in device.pushes] == [403]


def test_a_task_that_is_delivered_twice_makes_one_try(player, device):
    device.answer(503)
    outbox.post(player, TURN)
    (message,) = tries.due()
    assert [tries.offer(message), tries.offer(message)] == [True, False]
    for _ in range(2):
        tasks.send_message(message.pk, message.tries)
    assert len(device.pushes) == 1


def test_a_process_that_dies_as_it_sends_loses_nothing(player, device, clock):
    outbox.post(player, TURN)
    assert tries.begin(Message.objects.get().pk, 0)
    assert go_through_every_try(clock) == [0.5]
    assert device.notices == [asdict(TURN)]


def test_a_process_that_dies_every_time_does_not_send_for_ever(player, device, clock, monkeypatch):
    monkeypatch.setattr(tries, "settle", lambda *_: None)
    outbox.post(player, TURN)
    go_through_every_try(clock)
    assert len(device.pushes) == 6


def test_one_token_signs_for_hours_and_is_renewed_before_it_expires(player, device, clock):
    for hours in (0, 1, 4, 2, 13):
        clock.jump(hours=hours)
        outbox.post(player, TURN)
        send_what_is_due()
    tokens = [push.headers["Authorization"] for push in device.pushes]
    assert [tokens.index(token) for token in tokens] == [0, 0, 0, 3, 4]
    assert {push.status for push in device.pushes} == {201}
