"""A slow game, whose players each look in by themselves."""

import random

from django.utils import timezone

from games.engine.draws import sha256
from games.gamelog.commitment import owing
from games.gamelog.entries import Act
from games.store import loading
from push.models import Message, Subscription
from tests.support.hands import random_entry
from tests.support.live import Live
from tests.support.stored_games import room_of, seed_of


class Slow(Live):
    @classmethod
    def room(cls, form="standard", **options):
        return cls(room_of(form, slow=True, **options))

    @property
    def awaited(self):
        return [seat.index for seat in loading.load(self.game.id).seats if seat.turn_since]

    def look_in(self, seat):
        """They come, do all that they can, and go."""
        self.arrive(seat)
        while self.do_the_next_thing(seat):
            pass
        self.leave(seat)

    def do_the_next_thing(self, seat):
        table = loading.load(self.game.id)
        state = table.state
        if state.phase == "committing" and seat in owing(state.commitments[0].pledges):
            seed = seed_of(self.game, seat)
            has_committed = any(p.hash for p in state.commitments[0].pledges if p.seat == seat)
            self.ask(
                *((Act.OPEN, seat, seed) if has_committed else (Act.COMMIT, seat, sha256(seed)))
            )
        elif table.seats[seat].unread_count and not state.result:
            self.ask(Act.READY, seat, decision=table.as_seen_from(seat).decision)
        elif seat in state.to_move:
            while (entry := random_entry(state, random)).seat != seat:
                pass
            self.ask(entry.act, seat, entry.value, state.decision)
        else:
            return False
        return True

    def go_on_until(self, done):
        while not (done() or self.state.result):
            self.look_in(self.awaited[0])
        return self

    def dealt(self):
        return self.go_on_until(lambda: self.state.hands)


def subscribe(player):
    endpoint = f"https://fcm.googleapis.com/{player.pk}"
    Subscription.objects.create(browser=player.browsers.get(), endpoint=endpoint)


def told(player):
    """The notices that are due to them, which are then counted as sent."""
    due = Message.objects.filter(subscription__browser__player=player, due_at__lte=timezone.now())
    notices = [message.payload for message in due.order_by("due_at")]
    due.delete()
    return notices
