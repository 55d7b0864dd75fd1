"""What players are yet to be told. It only writes rows, so any transaction may use it."""

import re
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from accounts_anon.models import Player
from push.models import LONGEST_TOPIC, Message, Subscription

LIFETIME = timedelta(days=3)
"""From when it is due, both here and at the push service."""

_TOPIC = re.compile(rf"[A-Za-z0-9_-]{{1,{LONGEST_TOPIC}}}")


@dataclass(frozen=True, slots=True)
class Notice:
    """On a device, it takes the place of any earlier one with its `topic`."""

    topic: str
    title: str
    body: str
    url: str  # a path
    turns_waiting: int | None = None  # for the badge

    def __post_init__(self) -> None:
        if not _TOPIC.fullmatch(self.topic):
            raise ValueError(f"A topic is 1 to {LONGEST_TOPIC} URL-safe characters: {self.topic!r}")


def post(player: Player, notice: Notice, *, at: datetime | None = None) -> None:
    """Store it for each of the player's subscriptions, due `at` or now."""
    due_at = at or timezone.now()
    subscriptions = Subscription.objects.filter(browser__player=player)
    Message.objects.bulk_create(
        Message(
            subscription_id=subscription,
            topic=notice.topic,
            payload=asdict(notice),
            due_at=due_at,
            expires_at=due_at + LIFETIME,
        )
        for subscription in subscriptions.values_list("pk", flat=True)
    )


def withdraw(player: Player, topic: str) -> None:
    """Delete what is yet to be sent under that topic, whenever it is due."""
    Message.objects.filter(subscription__browser__player=player, topic=topic).delete()
