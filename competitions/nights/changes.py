"""The one way that a night changes: lock it, change it, and go on with whatever that allows.

One lock, on the club's row, covers all that a club holds. A game's lock comes before it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from competitions import news
from competitions.models import Club, Night, Stage
from competitions.nights import placings, playoffs, redrawing, seating
from competitions.nights.sheet import Sheet, sheet_of
from competitions.ranking import SPARE_CHAIR_SPREAD


@contextmanager
def changing_night(night_id: int) -> Iterator[Sheet]:
    """Raises `Night.DoesNotExist`. The night's own row is saved; the caller saves any other."""
    with transaction.atomic():
        night = Night.objects.filter(pk=night_id)
        clubs = list(
            Club.objects.select_for_update(no_key=True).filter(pk__in=night.values("club"))
        )
        sheet = sheet_of(night.get())
        before = seating.whereabouts(sheet)
        yield sheet
        _go_on(sheet)
        placings.record(sheet)
        sheet.night.revision += 1
        sheet.night.save()
        news.tell(clubs[0], called=dict(seating.whereabouts(sheet).items() - before.items()))


def lock(club: Club) -> Club:
    """Until the transaction ends. Raises `Club.DoesNotExist`."""
    return Club.objects.select_for_update(no_key=True).get(pk=club.pk)


@contextmanager
def changing_club(club: Club) -> Iterator[None]:
    """For its members, seasons and which nights it has. Any night that is open follows suit."""
    with transaction.atomic():
        news.tell(lock(club))
        yield
        nights = Night.objects.filter(club=club.pk).exclude(stage=Stage.OVER)
        for night_id in nights.values_list("pk", flat=True):
            with changing_night(night_id):
                pass


def _go_on(sheet: Sheet) -> None:
    night = sheet.night
    if night.stage == Stage.PLAYOFFS:
        playoffs.draw(sheet)
    elif night.stage == Stage.ROUNDS and not (night.is_here or sheet.has_only_totals):
        redrawing.follow_the_field(sheet)
    if night.stage in (Stage.ROUNDS, Stage.PLAYOFFS):
        if not night.is_here:
            _give_the_spare_chairs_their_wins(sheet)
        elif not night.on_hold:
            seating.seat_whoever_is_free(sheet)
    if _is_played_out(sheet):
        night.stage = Stage.OVER
    may_be_undone = night.stage == Stage.OVER and redrawing.latest_walkovers(sheet)
    if night.stage != Stage.ROUNDS and not may_be_undone:
        night.earlier_draws = []


def _is_played_out(sheet: Sheet) -> bool:
    if sheet.night.stage == Stage.PLAYOFFS:
        return bool(playoffs.champion(sheet)) and all(tie.settled for tie in sheet.ties)
    # If everyone seems to have left, it may only be that the hall's line is down.
    is_last = sheet.night.stage == Stage.ROUNDS and not sheet.night.best_of
    return is_last and bool(sheet.present) and not sheet.to_play


def _give_the_spare_chairs_their_wins(sheet: Sheet) -> None:
    """Not before their round has a result, as until then someone may come to fill the chair."""
    real = [each for each in sheet.games if len(each.players) == 2 or each.has_begun]
    begun = {each.round for each in real if each.has_begun and all(each.sides)}
    awaited = min((each.round for each in real if not each.has_begun), default=None)
    for pairing in [each for each in sheet.games if len(each.players) == 1 and not each.has_begun]:
        is_due = pairing.round in begun or (awaited is not None and pairing.round < awaited)
        is_all_that_is_left = awaited is None and len(sheet.present) > 1
        if is_due or is_all_that_is_left:
            pairing.winner = int(pairing.players != [pairing.first])
            pairing.absent = 1 - pairing.winner if pairing.second else None
            pairing.spread, pairing.settled = SPARE_CHAIR_SPREAD, True
            pairing.save()
