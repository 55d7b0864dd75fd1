"""What this app's templates use. They are included in other apps' pages, and so look things up."""

import secrets
from typing import NamedTuple

from api import bots, bots_records
from api.bots_records import Record
from api.limits import BOTS_LISTED
from api.models import Bot
from games.calls.forms import FORMS


class Listed(NamedTuple):
    bot: Bot
    forms: dict[str, str]  # labels, by name
    against_people: Record
    against_expert: Record
    press: str


def connected_bots() -> list[Listed]:
    found = list(bots.listed().select_related("player", "author").order_by("pk")[:BOTS_LISTED])
    ids = [bot.pk for bot in found]
    people, expert = bots_records.against_people(ids), bots_records.against_expert(ids)
    return [
        Listed(
            bot,
            {name: FORMS[name].label for name in bot.forms},
            people[bot.pk],
            expert[bot.pk],
            secrets.token_hex(16),
        )
        for bot in found
    ]


FILTERS: list[object] = []
GLOBALS = [connected_bots]
