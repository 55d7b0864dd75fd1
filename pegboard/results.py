"""Storing, correcting and deleting a result, and a regular's answer to it."""

from django.db import transaction

from accounts_anon.models import Player
from accounts_anon.spelling import key_of
from friends.regulars import regulars_of
from games.gamelog.errors import NotAllowed
from pegboard.limits import RESULTS_PER_PLAYER
from pegboard.models import Answer, Result


@transaction.atomic
def save(player: Player, result: Result) -> None:
    """In place of any with its id, so sending it twice stores it once.

    A regular must confirm it again if what they confirmed has changed.
    """
    if not player.lock_unless_deleted():
        raise NotAllowed("Your player has just been deleted.")
    was = Result.objects.select_for_update().filter(pk=result.pk).first()
    if was and was.player_id != player.pk:
        raise NotAllowed("Only whoever entered that game can change it.")
    if not was and player.board_results.count() >= RESULTS_PER_PLAYER:
        raise NotAllowed(f"You can keep {RESULTS_PER_PLAYER:,} games with real cards.")
    result.player, result.regular_id = player, _regular_in(result, player)
    if was and was.as_seen == result.as_seen:
        result.answer = was.answer
    result.save()


def delete(player: Player, result_id: str) -> None:
    if player.pk:
        player.board_results.filter(pk=result_id).delete()


@transaction.atomic
def answer(regular: Player, result_id: str, seen: str, *, agrees: bool) -> None:
    theirs = Result.objects.select_for_update().filter(pk=result_id, regular=regular.pk or 0)
    if not (result := theirs.first()) or result.as_seen != seen:
        raise NotAllowed("That game has just been corrected or deleted. Please look at it again.")
    theirs.update(answer=Answer.CONFIRMED if agrees else Answer.DENIED)


def _regular_in(result: Result, player: Player) -> int | None:
    """By name, in a game for two, unless two of their regulars have that name."""
    if result.partner or result.opponents[1:]:
        return None
    named = [e.id for e in regulars_of(player) if key_of(e.name) == key_of(result.opponents[0])]
    return named[0] if len(named) == 1 else None
