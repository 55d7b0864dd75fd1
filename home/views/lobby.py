import re
import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts_anon.identity import saved_visitor, visitor
from accounts_anon.models import Player
from games.bots.levels import DEFAULT_LEVEL, LEVELS
from games.engine.cards import parse_cards
from games.formats import RATED_FORM
from games.lobby import codes, rooms, starting
from games.models import GAME_ID, Seat
from games.players import game_lists, rating
from games.players.own_count import own_counts
from games.players.stakes import needs_a_key
from games.store.table import Table
from home.display import greeting, ladder, missed, resumables
from home.forms import JoinForm, LevelForm
from home.views.friends import invitations_of
from records import milestones
from study.single_hands import daily
from table.views.guessing import find_room
from table.views.rooms import press_of
from web.throttling import count_a_game

BEST_HAND = parse_cards("5H 5C 5D JS 5S")


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    return _lobby(request)


@require_safe
@never_cache
def your_games(request: HttpRequest) -> HttpResponse:
    """For a lobby that is left open."""
    player = visitor(request)
    if game_lists.missed_endings(player):  # Only the whole lobby tells of those.
        return HttpResponseClientRefresh()
    return render(request, "lobby/your_games.html", _your_games(player))


@require_POST
def play_computer(request: HttpRequest) -> HttpResponse:
    form = LevelForm(request.POST)
    if not form.is_valid():
        return _lobby(request, status=422, level_errors=form["level"].errors)
    count_a_game(request)
    level = LEVELS[form.cleaned_data["level"]]
    return redirect(starting.play_computer(saved_visitor(request), level, press_of(request)))


def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # A wrong code leaves this address in the address bar.
        return redirect("lobby")
    form = JoinForm(request.POST)
    if form.is_valid():
        code = form.cleaned_data["code"]
        if re.fullmatch(GAME_ID, code):  # The host sent the address in their address bar.
            return redirect("game", code)
        try:
            table = find_room(request, code, player := visitor(request))
            if _would_surprise(table, player):
                return redirect("invitation", codes.tidy(code))
            return redirect(rooms.take_seat(code, saved_visitor(request)))
        except rooms.TurnedAway as why:
            form.add_error("code", f"{why.title}. {why.advice}")
    form.fields["code"].widget.attrs["autofocus"] = True  # which scrolls the error into view
    return _lobby(request, status=422, join_form=form)


def _would_surprise(table: Table, guest: Player) -> bool:
    """The lobby offers the standard game as rated, so a guest must see first if this one isn't."""
    game = table.game
    if game.rules != RATED_FORM.name:
        return False
    return not game.rated or rating.is_over_daily_limit(table, guest)


def _your_games(player: Player) -> dict[str, object]:
    unfinished = game_lists.unfinished(player)
    asked_to = invitations_of(player)
    turns = (seat for table in unfinished for seat in table.seats if seat.player == player)
    sent = rooms.unanswered([table.game for table in unfinished])
    return {
        "invitations": asked_to,
        "unfinished": resumables(player, unfinished, own_counts(player, unfinished), sent),
        "has_more": len(unfinished) == game_lists.MOST_LISTED,
        "turns_waiting": len(asked_to) + sum(seat.turn_since is not None for seat in turns),
        "has_slow_games": any(table.format.timing.calls_to_turns for table in unfinished),
    }


def _lobby(request: HttpRequest, status: int = 200, **refused: object) -> HttpResponse:
    player = visitor(request)
    ended, chosen = game_lists.missed_endings(player), LEVELS.get(player.level, DEFAULT_LEVEL)
    seats, days = Seat.objects.of(player), daily.days_played(player)
    context = _your_games(player) | {
        "player": player,
        "greeting": greeting(milestones.streak(player), daily.streak(player, days)),
        "daily_is_done": daily.today_at(player.utc_offset) in days,
        "best_hand": BEST_HAND,
        "levels": ladder(chosen),
        "chosen": chosen,
        "join_form": JoinForm(),
        "level_errors": (),
        "missed": [missed(table, player) for table in ended],
        "is_new": not seats.exists(),
        "has_friends": seats.filter(game__room__isnull=False).exists(),
        "needs_a_key": needs_a_key(player),
        "press": secrets.token_hex(16),
    }
    if request.method != "HEAD":
        game_lists.note_as_told(player, ended)
    return render(request, "lobby.html", context | refused, status=status)
