"""Whatever is sent, no answer is a server error, and each is as the schema says."""

import os
from datetime import date

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from competitions.clubs import publishing
from games.gamelog.entries import Act, Entry
from games.lobby import rooms
from games.store import reviews
from tests.support.api import Program
from tests.support.clubs import club_of, past_night
from tests.support.stored_games import open_seeds, submit

EXAMPLES = int(os.environ.get("EXAMPLES", "10"))  # for each route
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def site(monkeypatch):
    """A bot, and real values for what no generator would hit upon."""
    monkeypatch.setattr("api.limits.LONGEST_WAIT_SECONDS", 0.01)
    monkeypatch.setattr("web.rates.hit", lambda *_, **__: True)
    [organiser], bot = club_of(1), Program.bot()
    past_night(club := organiser.club, date(2026, 1, 6), [("Ann", "Bo", 35), ("Cy", None, 10)])
    publishing.publish(club, is_on=True)
    club.refresh_from_db()
    over, dealt = (open_seeds(bot.sit_with()) for _ in range(2))
    bot.take_its_turn(over)
    submit(over, Entry(Act.RESIGN, 0))
    reviews.complete(over.id)
    return bot, {
        "game_id": [over.id, dealt.id, bot.sit_with().id],
        "club": [club.public_address],
        "code": [rooms.open_room(organiser.player).room.code],
        "cards": ["5H 5C 5D JS 5S", "5H 5C JD 2S 3S KH"],
    }


@pytest.mark.django_db(transaction=True)
def test_every_route_keeps_to_the_schema(site):
    bot, real = site
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", WSGIHandler())
    headers = {"Authorization": f"Bearer {bot.secret}", "Accept-Encoding": "identity"}
    answered = set()
    for operation in (each.ok() for each in schema.get_all_operations()):

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            deadline=None,
            database=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(*map(operation.as_strategy, GenerationMode)), st.randoms())
        def check(case, chance):
            for given_values in filter(None, (case.path_parameters, case.query)):
                for name in real.keys() & given_values.keys():
                    if chance.random() < 0.7:
                        given_values[name] = chance.choice(real[name])
            response = case.call(headers=headers)
            case.validate_response(response, checks=CHECKS)
            answered.add((case.operation.label, response.status_code))

        check()
    assert len({label for label, status in answered if status == 200}) >= 15
    assert {status for _, status in answered} >= {404, 422}
