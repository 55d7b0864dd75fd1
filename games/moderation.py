"""What the site's operator may see of games, and do to them."""

from collections.abc import Collection, Iterator
from datetime import timedelta

from django.utils import timezone

from games.gamelog.entries import Act, Entry
from games.gamelog.state import Phase
from games.gamelog.view import table_view
from games.lobby import codes
from games.models import Game, LogEntry
from games.store import deadlines
from games.store.changes import append, changing
from games.store.due import next_chore
from games.store.loading import table_of
from games.store.redrawing import redraw
from games.store.table import Table
from ratings import ledger

STUCK_AFTER = timedelta(minutes=1)
_NEVER_SECRET = (Act.SIT, Act.COMMIT, Act.RECOMMIT, Act.OPEN, Act.PLAY, Act.CLAIM, Act.MUGGINS)


def public_log(game: Game) -> Iterator[tuple[LogEntry, str]]:
    """Each entry, with as much of its value as an onlooker could know."""
    view = table_view(table_of(game).state, seat=None)
    deals_for_others = game.solo or game.kind.repeated  # even after this game is over
    masters_shown = {commitment.master for commitment in view.commitments if not deals_for_others}
    discards_shown = view.rules.seats * sum(hand.seed is not None for hand in view.hands)
    for row in game.log.filter(number__lte=view.version):
        if row.act == Act.DISCARD:
            shown, discards_shown = discards_shown > 0, discards_shown - 1
        else:
            shown = not row.value or row.act in _NEVER_SECRET or row.value in masters_shown
        yield row, row.value if shown else "(hidden)"


def halt(game_id: str) -> bool:
    """Abort a game at any point, unrated, and close its room. False if it was already over."""
    with changing(game_id) as table:
        if table.state.result:
            return False
        _close(table)
    return True


def close_a_finished_table(game_id: str) -> bool:
    """Its result stands, but it gets no rematch. False if it could have had none anyway."""
    with changing(game_id) as table:
        if not table.state.result or table.game.sequel_id or not table.can_be_played_again:
            return False
        _close(table)
    return True


def void(game_ids: Collection[str]) -> set[str]:
    """Take games out of the ratings, and tell their tables. Returns those that had counted."""
    voided = ledger.void(game_ids)
    for game_id in voided:
        redraw(game_id)
    return voided


def stuck() -> list[Game]:
    """Games whose chore is long overdue. One that keeps failing always has a fresh lease."""
    now = timezone.now()
    due = Game.objects.filter(due_at__lte=now + deadlines.LEASE, revised_at__lt=now - STUCK_AFTER)
    return [game for game in due.exclude(phase=Phase.OVER)[:50] if _is_overdue(game)]


def _close(table: Table) -> None:
    append(table, Entry(Act.HALT))
    if table.game.room:
        codes.let_go(table.game.room, joined=False)


def _is_overdue(game: Game) -> bool:
    try:
        chore = next_chore(table_of(game))
    except Exception:  # Whatever keeps us from loading it keeps the sweeper from it too.
        return True
    return chore is not None and chore.at < timezone.now() - STUCK_AFTER
