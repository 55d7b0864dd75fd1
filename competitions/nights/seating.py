"""Games played here: each starts as soon as its players are free."""

from dataclasses import replace
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from competitions.models import Entrant, Member, Pairing
from competitions.nights.sheet import Sheet
from games import formats
from games.bots.levels import LEVELS
from games.gamelog.entries import Act, Entry
from games.gamelog.state import Phase
from games.lobby.starting import start
from games.models import Game, Seat
from games.store.changes import append, changing
from games.store.timers import BLIP
from push import outbox

COMPUTER = LEVELS["hard"]
SIT_DOWN_WITHIN = timedelta(minutes=3)
NEXT_GAME = "next-game"  # a notice's topic
LEFT = "left"

CLUB = formats.register(
    formats.Format(
        "club",
        replace(formats.STRANGERS.timing, first_seeds_within=SIT_DOWN_WITHIN),
        formats.Absence(house_bot=True, lasts_deserted=timedelta(minutes=5)),
        formats.AMONG_FRIENDS,
        formats.Record(rated=True),
        rematches=False,
        series=formats.Series(
            arranger="organiser",
            if_absent="After three minutes, the night goes on without them.",
            prompt="On to your next table, or to the standings.",
            next_game="next-game",
        ),
    )
)


def seat_whoever_is_free(sheet: Sheet) -> None:
    unsettled = [each for each in sheet.pairings if not each.settled]
    busy = {player for each in unsettled if each.game_id for player in each.players}
    for pairing in unsettled:
        if not pairing.game_id and pairing.players and busy.isdisjoint(pairing.players):
            _begin(pairing)
        busy.update(pairing.players)  # Everyone plays their games in order.


def awaiting(player: int | None) -> Game | None:
    """The game that a night has begun for them."""
    if player is None:
        return None
    theirs = Pairing.objects.filter(game__seats__player=player, settled=False)
    latest = theirs.select_related("game").order_by("game__created_at").last()
    return latest.game if latest else None


def whereabouts(sheet: Sheet) -> dict[int, str]:
    """By player, at a night here: the address of their game, or else `LEFT`, or nothing."""
    games = {
        side: reverse("game", args=[each.game_id])
        for each in sheet.pairings
        if each.game_id and not each.settled
        for side in each.sides
    }
    return {
        member.player_id: games.get(entrant, LEFT * entrant.has_left)
        for entrant in sheet.entrants
        for member in entrant.members
        if member.player_id and sheet.night.is_here
    }


def call_off_if_undealt(pairings: list[Pairing], member: Member) -> None:
    """Call it with no night locked."""
    for game_id in (each.game_id for each in pairings if each.game_id):
        with changing(game_id) as table:
            seat = table.seat_of(member.player)
            if table.state.phase is Phase.COMMITTING and seat is not None:
                append(table, Entry(Act.ABORT, seat))


def _begin(pairing: Pairing) -> None:
    night, players = pairing.night, pairing.players
    sides = [[Seat(player=member.player) for member in entrant.members] for entrant in players]
    if len(players) == 1:
        sides.append([Seat(level=COMPUTER.name) for _ in sides[0]])
        pairing.absent = None if pairing.second is None else int(players == [pairing.first])
    seats = [seat for neighbours in zip(*sides, strict=True) for seat in neighbours]
    game = Game(format=CLUB.name, rules=night.rules, rated=night.rated)
    if pairing.is_playoff:
        game.match = pairing.match
    pairing.game = start(game, seats)
    pairing.save(update_fields=["absent", "game"])
    for entrant in players:
        for person in entrant.people:
            _call(person, game)


def _call(entrant: Entrant, game: Game) -> None:
    """After a moment, as they may be on their way to it."""
    assert entrant.member.player
    words = "Your next game is ready", "Please sit down within three minutes."
    notice = outbox.Notice(NEXT_GAME, *words, game.get_absolute_url())
    outbox.post(entrant.member.player, notice, at=timezone.now() + BLIP)
