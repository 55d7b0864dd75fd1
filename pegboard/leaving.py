"""What becomes of games with real cards when a player is given up, or deleted."""

from django.dispatch import receiver
from django.template.defaultfilters import pluralize
from django.urls import reverse

from accounts_anon import stakes
from accounts_anon.models import Player
from accounts_anon.signals import erased
from pegboard.models import Answer
from pegboard.tallies import games_of

GONE = "A former player"


@receiver(stakes.asked)
def count_their_games(player: Player, **_: object) -> list[stakes.Stake]:
    games = len(games_of(player))
    words = f"{games:,} game{pluralize(games)} with real cards"
    return [stakes.Stake(words, reverse("board-results"))] * bool(games)


@receiver(erased)
def forget(player: Player, **_: object) -> None:
    """A game that a regular has confirmed stays in that regular's tally, under no name."""
    confirmed = player.board_results.filter(answer=Answer.CONFIRMED)
    regulars = Player.objects.filter(pk__in=confirmed.values("regular"))
    counted = {each.result.pk for regular in regulars for each in games_of(regular)}
    for each in [each for each in confirmed if each.pk in counted]:
        assert each.regular
        each.player, each.regular, each.scores = each.regular, player, each.scores[::-1]
        each.save()
    player.board_results.all().delete()
    player.board_results_against.update(regular=None, opponents=[GONE], answer="")
