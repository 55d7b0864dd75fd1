from django.db import models

from accounts_anon.models import Browser

LONGEST_ENDPOINT = 2000
LONGEST_SITE = 255
LONGEST_TOPIC = 32  # RFC 8030, section 5.4


class Subscription(models.Model):
    """Where one browser can be told things. It ends when that browser is signed out."""

    browser = models.OneToOneField(Browser, models.CASCADE, related_name="subscription")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=88, help_text="The browser's public key.")
    auth = models.CharField(max_length=24, help_text="The secret that it shares with us.")
    site = models.CharField(max_length=LONGEST_SITE, help_text="The host name that it knows us by.")
    unreachable = models.BooleanField(default=False, help_text="The last try didn't get through.")
    quiet_until = models.DateTimeField(null=True, blank=True, help_text="As its service asked.")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"subscription {self.pk}"


class Message(models.Model):
    """A notice that one subscription's push service has yet to accept."""

    # With a constraint, a subscription that ended just then would fail the move that posts to it.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="messages", db_constraint=False
    )
    topic = models.CharField(max_length=LONGEST_TOPIC)
    payload = models.JSONField()
    due_at = models.DateTimeField(db_index=True, help_text="Of the next try.")
    expires_at = models.DateTimeField()
    tries = models.PositiveSmallIntegerField(default=0)
    offered = models.BooleanField(default=False, help_text="Its next try, to the workers.")

    def __str__(self) -> str:
        return f"message {self.pk}"
