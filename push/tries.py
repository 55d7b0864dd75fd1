"""A message's tries: whose each is, and what its answer means.

A try is counted, and the next one dated, before anything is sent. So a process that dies loses no
message, and one that dies every time can't send it for ever.

By the push service's answer:

- 2xx: the message is done.
- 404 or 410: the subscription is deleted, with all that waits for it.
- 406, 408, 429, 5xx or none: it is tried again. `Retry-After` holds back the whole subscription.
- A redirect, or any other 4xx: it is dropped.
"""

import logging
import re
from datetime import datetime, timedelta
from http import HTTPStatus

from django.utils import timezone
from django.utils.http import parse_http_date_safe

from push import endpoints
from push.models import Message, Subscription
from push.outbox import LIFETIME
from push.posting import Answer

WAITS = [timedelta(minutes=minutes) for minutes in (0.5, 5, 60, 6 * 60, 24 * 60, 0.5)]
"""After each try. The last only lets it finish before the message is given up."""
WORKERS_HAVE = timedelta(seconds=10)
BATCH = 50

_ENDED = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# Windows' push service throttles with 406.
_NOT_NOW = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)

logger = logging.getLogger(__name__)


def due() -> list[Message]:
    """The longest due, but the newest of them first, as it may replace another."""
    batch = Message.objects.filter(due_at__lte=timezone.now()).order_by("due_at")[:BATCH]
    return sorted(batch, key=lambda message: (message.expires_at, message.pk), reverse=True)


def offer(message: Message) -> bool:
    """Keep its next try for the workers, for a while. Of several who ask, one is told True."""
    unclaimed = Message.objects.filter(pk=message.pk, tries=message.tries, offered=False)
    return bool(unclaimed.update(offered=True, due_at=timezone.now() + WORKERS_HAVE))


def begin(message_id: int, tries: int) -> Message | None:
    """The message to send, unless someone else has made this try, or it is not to be made."""
    now, row = timezone.now(), Message.objects.filter(pk=message_id, tries=tries)
    message = row.select_related("subscription").first()
    # The join finds nothing, too, if the subscription ended as the message was posted.
    if message is None or message.expires_at <= now or tries >= len(WAITS):
        row.delete()
        return None
    if not endpoints.is_allowed(message.subscription.endpoint):
        row.delete()
        return None
    if (quiet_until := message.subscription.quiet_until) and quiet_until > now:
        row.update(offered=False, due_at=quiet_until)
        return None
    if not row.update(tries=tries + 1, offered=False, due_at=now + WAITS[tries]):
        return None
    # Tried again later, an older one would take this one's place on the device.
    alike = message.subscription.messages.filter(topic=message.topic)
    older = alike.filter(expires_at__lte=message.expires_at)
    older.exclude(expires_at=message.expires_at, pk__gte=message.pk).delete()
    return message


def settle(message: Message, answer: Answer) -> None:
    """Either row may have gone meanwhile, and the browser may have moved to a new endpoint."""
    status, to = answer.status, message.subscription
    subscription = Subscription.objects.filter(pk=to.pk, endpoint=to.endpoint)
    if status in _ENDED:
        subscription.delete()
        return
    failed = status is None or status >= HTTPStatus.MULTIPLE_CHOICES
    if to.unreachable != failed:
        subscription.update(unreachable=failed)
    if failed:
        service = endpoints.service_of(to.endpoint)
        logger.warning("%s took no notice: %s %r", service, status or "no answer", answer.words)
    if status and status < HTTPStatus.INTERNAL_SERVER_ERROR and status not in _NOT_NOW:
        Message.objects.filter(pk=message.pk).delete()  # It was taken, or never will be.
    elif until := _asked_to_wait_until(answer.retry_after):
        subscription.update(quiet_until=until)


def _asked_to_wait_until(retry_after: str) -> datetime | None:
    """The header is a number of seconds, or a date."""
    now = timezone.now()
    if re.fullmatch(r"[0-9]{1,18}", retry_after):
        seconds = float(retry_after)
    elif at := parse_http_date_safe(retry_after):
        seconds = at - now.timestamp()
    else:
        return None
    return now + timedelta(seconds=min(max(seconds, 0), LIFETIME.total_seconds()))
