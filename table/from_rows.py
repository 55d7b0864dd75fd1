"""From a stored game to the plain values that `table.scene` draws."""

import math
from datetime import datetime
from typing import Any

from django.conf import settings
from django.utils import timezone

from accounts_anon.models import Player
from games.calls.speech import listed
from games.controls import Action, Control
from games.engine.cards import parse_cards
from games.gamelog.state import Reason
from games.gamelog.view import TableView, table_view
from games.lobby import queue
from games.models import Game, HandRecord, Invitation, Remark, Seat
from games.play import presence
from games.play.allowed import allowed
from games.review.hints import Hint
from games.store import timers
from games.store.table import Table
from ratings.leaderboard import rating_of
from table.scene import own_count
from table.scene.company import Said
from table.scene.scene import Scene, Sitter, computer_in


def scene_of(
    table: Table,
    seat: int | None,
    origin: str = "",
    counting: HandRecord | None = None,
    before: TableView | None = None,
    **looked_up: Any,
) -> Scene:
    """`counting` is the seat's record of a show that its player counts themselves."""
    game, state = table.game, table.as_seen_from(seat)
    playing = seat is not None and not state.result
    has_hint = playing and game.hint_cards
    went_on = seat is not None and game.sent_back in (None, seat)
    went_on &= seat not in state.resigned or seat in state.want_rematch
    went_on &= seat not in state.left_out
    on_the_clock = min(
        state.awaited,
        key=lambda index: (not table.seats[index].hurried_at, index != seat),
        default=0,
    )
    unread_count = _unread_count(table, seat) if state is table.state else None
    record = None if unread_count else counting
    totals_said = _totals_said(record)
    actions = frozenset[Action]() if seat is None else allowed(table, seat)
    shown = own_count.held_back(state, seat, totals_said) if record and seat is not None else state
    view = table_view(shown, seat, before)
    if to_count := view.hand.seen.to_count if record and view.hand else None:
        actions -= own_count.WOULD_GIVE_AWAY_THE_END
    if unread_count:
        actions -= {Control.TAKE_OVER}
    player = None if seat is None else table.seats[seat].player
    if (match := game.match) and view.hands:
        match = match.after(view.result, view.hands[0].seen.dealer)
    return Scene(
        match=match,
        can_be_watched=table.can_be_watched,
        has_just_come=table.format.timing.calls_to_turns
        and seat is not None
        and _has_just_come(table, seat),
        wants_board_position=bool(player and player.board_position),
        view=view,
        unsaved=game.version == 0,
        hint=Hint(parse_cards(game.hint_cards), game.hint_reason) if has_hint else None,
        to_count=to_count,
        totals_said=totals_said,
        game_id=game.id,
        sitters=tuple(_sitter(table, each) for each in table.seats),
        origin=origin,
        claim_after=settings.CLAIM_AFTER,
        format=table.format,
        allowed=actions,
        rated=game.rated,
        counts=game.counts,
        was_sent_back=queue.was_sent_back(game),
        clock=_seconds_to(timers.clock_ends(table, table.seats[on_the_clock])),
        afresh_for=game.afresh_for,
        unread_count=unread_count,
        next_game_id=game.sequel_id if went_on else None,
        **looked_up,
    )


def said(remark: Remark, game: Game, me: Player | None) -> Said:
    """Whatever was said at the room's earlier games has been read there."""
    is_mine = remark.player == me
    who = "You" if is_mine else remark.player.name
    may_be_news = not is_mine and remark.game_id == game.pk
    return Said(remark.pk, who, is_mine, may_be_news, remark.words, remark.at)


def answers(invitations: list[Invitation]) -> tuple[str, ...]:
    """For the host."""
    asked = [each.guest.name for each in invitations if not each.declined_at]
    declined = [each.guest.name for each in invitations if each.declined_at]
    sentences = [f"{listed(asked)} {'are' if asked[1:] else 'is'} invited"] if asked else []
    return (*sentences, *(f"{name} won’t be joining this game" for name in declined))


def _unread_count(table: Table, seat: int | None) -> int | None:
    """It outlasts a resignation, unless there is a later count to show."""
    result, hands = table.state.result, table.state.hands
    if result and (result.reason is not Reason.RESIGNED or hands[-1].is_counted):
        return None
    return None if seat is None else table.seats[seat].unread_count


def _totals_said(record: HandRecord | None) -> dict[bool, int]:
    """By whether it was the crib."""
    said = {False: record.hand_said, True: record.crib_said} if record else {}
    return {crib: total for crib, total in said.items() if total is not None}


def _has_just_come(table: Table, index: int) -> bool:
    seat = table.seats[index]
    return bool(seat.away_since or (seat.here_since and seat.here_since > table.game.moved_at))


def _sitter(table: Table, seat: Seat) -> Sitter:
    if seat.player is None:
        return computer_in(table.state.rules, seat.index, seat.level)
    return Sitter(
        name=str(seat.player),
        is_a_bot=seat.player.is_bot,
        rating=str(rating_of(seat.player)) if table.game.rated else "",
        away=seat.away_since is not None,
        missed_turns=seat.missed_turns,
        waited_for=seat.waited_for,
        deal_taken_over=seat.deal_taken_over,
        excuse=seat.excuse,
        offers_pause=seat.offers_pause,
        wants_a_touch=presence.wants_a_touch(seat),
        covered_in=_seconds_to(timers.covered_from(table, seat)),
        claimable_in=_seconds_to(timers.claimable_from(table, seat)),
        waited_enough_for=_seconds_to(timers.waited_enough_from(table, seat)) == 0,
        is_hurried=seat.hurried_at is not None,
        resigned=seat.resigned,
        offers_slow=seat.offers_slow,
        bars_watchers=seat.bars_watchers,
        declines=seat.declines,
        id=seat.place and seat.pk,
        place=seat.place,
    )


def _seconds_to(time: datetime | None) -> int | None:
    return max(0, math.ceil((time - timezone.now()).total_seconds())) if time else None
