"""Telling someone at a night here, on whatever page they have open, that their game is ready."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from competitions.models import Entrant, Member, Night, Stage, Where
from competitions.nights.seating import SIT_DOWN_WITHIN, awaiting
from games.gamelog.state import Phase
from games.models import Game


@dataclass(frozen=True, slots=True)
class Call:
    game: Game | None = None
    left: Night | None = None  # that has gone on without them

    @property
    def is_dealt(self) -> bool:
        return bool(self.game and self.game.phase != Phase.COMMITTING.value)

    @property
    def seconds_left(self) -> int:
        assert self.game
        due = max(self.game.seeds_asked_at, self.game.timers_from) + SIT_DOWN_WITHIN
        return max(0, int((due - timezone.now()).total_seconds()))

    @property
    def mark(self) -> str:
        """It differs whenever the page must."""
        game = self.game and f"{self.game.pk}.{self.is_dealt:d}.{self.game.timers_from:%M%S}"
        return game or ("left" if self.left else "none")


def call_for(browser: str, at_table: str = "", *, was_called: bool = False) -> Call | None:
    """None for someone in no club. It takes one query unless a night is open."""
    open_here = Night.objects.filter(where=Where.HERE).exclude(
        stage__in=(Stage.SIGN_UP, Stage.OVER)
    )
    theirs = Member.objects.filter(player__browsers=browser, removed=False)
    has_a_night = Exists(open_here.filter(club=OuterRef("club")))
    found = theirs.annotate(tonight=has_a_night).order_by("-tonight")
    if (first := found.values_list("player", "tonight").first()) is None:
        return None
    player, tonight = first
    if not tonight:
        return Call()
    if game := awaiting(player):
        return Call(None if game.pk == at_table else game)
    ours = Q(member__in=theirs) | Q(partner__member__in=theirs)
    gone = Entrant.objects.filter(ours, night__in=open_here, has_left=True)
    missed = gone.select_related("night").first() if was_called else None
    return Call(left=missed.night if missed else None)
