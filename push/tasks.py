"""Work for Celery. It may be delivered twice, late, or never."""

from celery import shared_task

from push import posting, tries


@shared_task(expires=tries.WORKERS_HAVE.total_seconds())
def send_message(message_id: int, tries_so_far: int) -> None:
    if message := tries.begin(message_id, tries_so_far):
        tries.settle(message, posting.post(message))
