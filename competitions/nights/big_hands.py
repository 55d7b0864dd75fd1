"""Big hands at real boards, which an organiser notes. Those dealt here are found in `finishing`."""

from competitions.honours import MOST_BIG_HANDS
from competitions.models import Night
from competitions.nights.changes import changing_night
from competitions.nights.sheet import Sheet
from games.gamelog.errors import NotAllowed


def as_seen(sheet: Sheet) -> str:
    """A form carries this, so that two presses note one hand."""
    return ",".join(f"{each.pk}.{points}" for each in sheet.everyone for points in each.big_hands)


def note(night: Night, person: int, points: int, seen: str, *, take_back: bool = False) -> None:
    with changing_night(night.pk) as sheet:
        entrant = next((each for each in sheet.everyone if each.pk == person), None)
        if entrant is None or sheet.night.is_here or not sheet.night.has_started:
            raise NotAllowed("A hand can be noted only for someone who played at a real board.")
        had = entrant.big_hands.count(points)
        if had != seen.split(",").count(f"{person}.{points}") or (take_back and not had):
            whose = f"{entrant.member}’s hands of {points}"
            raise NotAllowed(f"{whose} have just been changed. Please look at the list again.")
        if take_back:
            entrant.big_hands.remove(points)
        elif len(entrant.big_hands) < MOST_BIG_HANDS:
            entrant.big_hands.append(points)
        else:
            raise NotAllowed(f"A player can have {MOST_BIG_HANDS} hands noted on one night.")
        entrant.save()
