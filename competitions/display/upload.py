"""An upload, as its organiser sees it before anything is stored."""

import re
import unicodedata
from difflib import get_close_matches

from competitions.clubs import members
from competitions.files import dates, uploads
from competitions.files.uploads import Plan
from competitions.models import Club, Member, Night
from competitions.names import key_of

_COMPARED = 30  # letters of a name, as comparing two takes the square of their length


def preview(club: Club, plan: Plan) -> dict[str, object]:
    # Whoever is in the file under their own name is not the one that a new name means.
    in_the_file = set(plan.known.values())
    others = [each for each in members.roll(club) if each not in in_the_file]
    by_outline = {_outline(each.name): each for each in others}
    nights = Night.objects.filter(club=club)
    return {
        "plan": plan,
        "is_another_date": dates.is_another_day(plan.results.date, plan.date),
        "standings": plan.results.standings,
        "new": [(name, _resembled(name, by_outline)) for name in plan.new],
        "same_day": nights.filter(date=plan.date).first(),
        "same_results": nights.filter(file_hash=uploads.file_hash(plan.results)).first(),
    }


def _outline(name: str) -> tuple[str, ...]:
    """Its words, with no accents or stops."""
    letters = "".join(each for each in key_of(name) if not unicodedata.combining(each))
    return tuple(re.findall(r"\w+", letters[:_COMPARED])) or (letters[:_COMPARED],)


def _resembled(name: str, by_outline: dict[tuple[str, ...], Member]) -> list[Member]:
    """By a slip of spelling, by the order of its words, or as Ann and Ann L. resemble Ann Lee."""
    mine = _outline(name)
    spelled = {" ".join(words): words for words in by_outline}
    close = [spelled[each] for each in get_close_matches(" ".join(mine), spelled, cutoff=0.75)]
    shortened = [
        theirs
        for theirs in by_outline
        if sorted(mine) == sorted(theirs)
        or all(a.startswith(b) or b.startswith(a) for a, b in zip(mine, theirs, strict=False))
    ]
    return [by_outline[each] for each in dict.fromkeys(close + shortened)][:3]
