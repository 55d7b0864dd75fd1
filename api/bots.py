"""Making and deleting a bot, listing it while it is connected, and challenging it."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts_anon import spelling
from accounts_anon.models import Pace, Player
from api import tokens
from api.limits import BOTS_PER_AUTHOR
from api.models import Bot
from games.engine.rules import RULES
from games.gamelog.errors import NotAllowed
from games.lobby import rooms
from games.lobby.set_up import SetUp
from games.lobby.starting import begun_by
from games.models import Game, Seat
from records.deleting import delete_player
from web.limits import SOCKETS_PER_PLAYER

LISTING_LASTS = timedelta(seconds=15)
_RENEWED_WITH = timedelta(seconds=10)  # left


@transaction.atomic
def make(name: str, author: Player | None) -> tuple[Bot, str]:
    """With its first token."""
    if author and not author.lock_unless_deleted():
        raise NotAllowed("Your records have been deleted.")
    if author and author.bots.count() >= BOTS_PER_AUTHOR:
        raise NotAllowed(f"You already have {BOTS_PER_AUTHOR} bots. Delete one first.")
    player = Player(name=spelling.tidied(name), is_bot=True, pace=Pace.INSTANT)
    try:
        player.clean_fields()
        player.save()
        bot = Bot.objects.create(player=player, author=author, name_key=spelling.key_of(name))
    except ValidationError as wrong:
        raise NotAllowed(f"That can’t be a bot’s name. {wrong.messages[0]}") from None
    except IntegrityError:
        raise NotAllowed("Another bot has that name. Please choose a different one.") from None
    return bot, tokens.make(player)


def delete(bot: Bot) -> None:
    """It gives up its unfinished games. All its games stay, for its opponents."""
    delete_player(bot.player)


def keep_listed(bot_id: int, forms: list[str]) -> None:
    now = timezone.now()
    is_fresh = Q(listed_until__gt=now + _RENEWED_WITH, forms=forms)
    Bot.objects.filter(~is_fresh, pk=bot_id).update(listed_until=now + LISTING_LASTS, forms=forms)


def listed() -> QuerySet[Bot]:
    return Bot.objects.filter(listed_until__gt=timezone.now()).exclude(forms=[])


def games_to_attend(bot_id: int) -> list[str]:
    """Its unfinished games, but for any that all the people have left: those just wait."""
    people = Seat.objects.filter(game=OuterRef("game"), player__is_bot=False, resigned=False)
    has_company = Exists(people.filter(away_since=None)) | Q(turn_since__isnull=False)
    seats = Seat.objects.filter(player=bot_id, game__ended_at=None, resigned=False)
    wanted = seats.alias(is_awaited=has_company).filter(Q(is_awaited=True) | ~Exists(people))
    first = wanted.order_by("-is_awaited", "game__created_at")[:SOCKETS_PER_PLAYER]
    return list(first.values_list("game", flat=True))


@transaction.atomic
def challenge(person: Player, bot_id: int, form: str, press: str = "") -> Game:
    """A private room, with the bot seated. A `press` that comes twice gets the same one."""
    Player.objects.select_for_update(no_key=True).get(pk=person.pk)  # The two may come at once.
    if begun := begun_by(person, press).filter(seats__player=bot_id, rules=form).first():
        return begun
    if (bot := listed().select_related("player").filter(pk=bot_id).first()) is None:
        raise NotAllowed("That bot is no longer connected. Its author may start it again.")
    if form not in bot.forms:
        raise NotAllowed(f"{bot} doesn’t play that kind of cribbage.")
    if len(games_to_attend(bot_id)) >= SOCKETS_PER_PLAYER:
        raise NotAllowed(f"{bot} is playing as many games as it can. Please try again soon.")
    game = rooms.open_room(person, rated=False, press=press, set_up=SetUp(RULES[form]))
    return rooms.take_seat(str(game.room), bot.player)
