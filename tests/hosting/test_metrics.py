import random
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as in_db
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from games.models import Game
from tests.support.factories import PlayerFactory
from tests.support.hands import random_entry
from tests.support.sockets import Socket, message_for
from tests.support.stored_games import friends_game, play_until, players_of, state_of
from verifier.models import Audit

pytestmark = pytest.mark.django_db


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = "sesame"

    def scrape():
        text = client.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
        return {
            " ".join([each.name, *each.labels.values()]): each.value
            for family in text_string_to_metric_families(text)
            for each in family.samples
        }

    return scrape


@pytest.mark.parametrize(("token", "given"), [("", "Bearer "), ("", ""), ("sesame", "Bearer é")])
def test_without_the_token_there_is_no_such_page(client, settings, token, given):
    settings.METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": given}).status_code == 404


def test_late_deadlines_waiting_reviews_and_a_failed_audit_show(scrape):
    assert "cribbage_last_audit_passed" not in scrape()
    play_until(friends_game(PlayerFactory()), "over")
    Game.objects.filter(pk=friends_game().pk).update(due_at=timezone.now() - timedelta(minutes=1))
    failed = Audit.objects.create(status=Audit.Status.FAILED)
    Audit.objects.create()
    found = scrape()
    assert found["cribbage_overdue_deadlines"] == 1
    assert found["cribbage_queue_length reviews"] == 1
    assert found["cribbage_last_audit_passed"] == 0
    assert found["cribbage_last_audit_timestamp_seconds"] == failed.started_at.timestamp()


@pytest.mark.django_db(transaction=True)
async def test_sockets_and_moves_are_counted(scrape):
    game = await in_db(friends_game)()
    players, before = await in_db(players_of)(game), await in_db(scrape)()
    state = await in_db(state_of)(game)
    entry = random_entry(state, random.Random(1))
    async with Socket(game, players[entry.seat]) as socket:
        await socket.send(message_for(entry, state))
        await socket.news()
        during = await in_db(scrape)()
    assert during["cribbage_sockets"] == before["cribbage_sockets"] + 1
    assert during["cribbage_move_seconds_count"] == before["cribbage_move_seconds_count"] + 1
