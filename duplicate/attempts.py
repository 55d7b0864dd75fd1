"""Sending a game's cards, playing them, and noting what each attempt came to."""

from dataclasses import replace
from datetime import date

from django.db import transaction
from django.dispatch import receiver

from accounts_anon.models import Player
from competitions.clubs import members
from competitions.models import Member
from duplicate.cards import COMPUTER, PLAYER, SameCards
from duplicate.models import Attempt, Challenge
from games import formats
from games.bots.levels import LEVELS, Level
from games.engine.rules import SHORT, Rules
from games.gamelog.errors import NotAllowed
from games.lobby.starting import start
from games.models import Game, Review, Seat
from games.signals import game_ended, game_reviewed
from games.store import given_away, reviews
from games.store.seeds import new_master
from games.store.table import Table
from push import outbox
from study.single_hands.daily import is_today_somewhere

SAME_CARDS = formats.register(
    replace(
        formats.COMPUTER,
        name="same-cards",
        coaching=formats.Coaching(),
        repeated=True,
        rematches=False,
    )
)
FOR_EVERYONE = "set-for-everyone"  # stands in for a player's seed, where nobody's game came first


def can_be_sent(table: Table) -> bool:
    """A finished game of one person against the computer, on fair deals."""
    kind, state = table.format, table.state
    is_ordinary = kind.coaching.assistance and not (kind.single_hand or kind.coaching.chosen_deals)
    return is_ordinary and state.rules.seats == 2 and bool(state.result and state.hands)


@transaction.atomic
def send(table: Table, player: Player) -> Challenge:
    """The same challenge, however often its game is sent."""
    if table.seat_of(player) != PLAYER or not player.lock_unless_deleted():
        raise NotAllowed("Only the person who played a game can send its cards.")
    if sent := Challenge.objects.filter(attempts__game=table.game).first():
        return sent
    if not can_be_sent(table):
        raise NotAllowed("Only a finished game of two, against the computer, can be sent.")
    cards = SameCards.of(table.state, LEVELS[table.seats[COMPUTER].level])
    challenge = Challenge.of(cards, sender=player)
    challenge.save(force_insert=True)
    challenge.attempts.create(game=table.game, player=player)
    _note_the_ending(table)
    given_away.add_up(Review.objects.filter(pk=table.game.pk))
    # Locked, or its last hand could be stored between our looking and our attempt being seen.
    _note_the_cost(Review.objects.select_for_update().get(pk=table.game.pk))
    return challenge


def fresh_cards(rules: Rules, level: Level) -> SameCards:
    return SameCards(rules, level.signature, new_master(), FOR_EVERYONE)


def daily_game(day: date) -> Challenge | None:
    """Its cards are drawn when it is first asked for, once that date has begun somewhere."""
    challenge = Challenge.objects.filter(day=day).first()
    if challenge is None and is_today_somewhere(day):
        drawn = Challenge.of(fresh_cards(SHORT, LEVELS["hard"]), day=day)
        Challenge.objects.bulk_create([drawn], ignore_conflicts=True)  # Another may be first.
        return Challenge.objects.get(day=day)
    return challenge


def is_open(challenge: Challenge) -> bool:
    """Whether an attempt can still be begun. One that a player sent is open for good."""
    if challenge.night:
        return challenge.night.is_open
    return challenge.day is None or is_today_somewhere(challenge.day)


@transaction.atomic
def begin(challenge: Challenge, player: Player) -> Game:
    """Nobody gets a second attempt, so this may be a game that they have already begun."""
    if not player.lock_unless_deleted():  # Two tabs may press at once.
        raise NotAllowed("Your records have been deleted.")
    if begun := Game.objects.filter(at_challenge__in=challenge.attempts.filter(player=player)):
        return begun[0]
    if not is_open(challenge):
        raise NotAllowed("The time for playing these cards is over.")
    member, cards = _entrant(challenge, player), challenge.cards
    game = Game(format=SAME_CARDS.name, rules=challenge.rules, muggins=challenge.muggins)
    seats = [Seat(player=player), Seat(level=cards.level.name, level_version=cards.level.version)]
    start(game, seats, master=cards.master, seed=cards.seed, first_dealer=cards.first_dealer)
    challenge.attempts.create(game=game, player=player, member=member)
    outbox.withdraw(player, topic=challenge.id)
    return game


@receiver(game_ended)
def note_the_ending(table: Table, **_: object) -> None:
    if table.format is SAME_CARDS:
        _note_the_ending(table)


@receiver(game_reviewed)
def note_the_cost(table: Table, **_: object) -> None:
    if not Attempt.objects.filter(game=table.game).exists():
        return
    _note_the_cost(Review.objects.defer("hands").get(pk=table.game.pk))
    challenge = Challenge.objects.filter(attempts__game=table.game, sender__isnull=False).first()
    if challenge and challenge.sender and table.seat_of(challenge.sender) is None:
        words = f"{table.seats[PLAYER]} has played your cards", "See who played them better."
        outbox.post(
            challenge.sender, outbox.Notice(challenge.id, *words, challenge.get_absolute_url())
        )


def _entrant(challenge: Challenge, player: Player) -> Member | None:
    if challenge.night is None:
        return None
    member = members.memberships(player).filter(club=challenge.night.club_id).first()
    if member is None:
        raise NotAllowed("You are no longer in this club.")
    if challenge.attempts.filter(member=member).exists():
        raise NotAllowed(f"{member} has had a go at these cards already, on another device.")
    return member


def _note_the_ending(table: Table) -> None:
    """Its review is what ranks it, and so isn't put off."""
    scores = table.state.scores
    is_played_out = max(scores) == table.state.rules.target
    Attempt.objects.filter(game=table.game).update(
        ended_at=table.game.ended_at,
        margin=scores[PLAYER] - scores[COMPUTER] if is_played_out else None,
        assisted=table.state.assisted,
    )
    reviews.order(table)


def _note_the_cost(review: Review) -> None:
    if review.given_away:
        played_out = Attempt.objects.filter(game=review.pk, margin__isnull=False)
        played_out.update(given_away=round(sum(review.given_away[PLAYER]), 1))
