"""A file's night beside one that is stored, however that one came to be."""

from collections import Counter
from collections.abc import Mapping

from competitions.files.results import Results
from competitions.models import Entrant, Member
from competitions.nights.sheet import Sheet
from competitions.ranking import Totals, figures_of

Someone = Member | str  # a member, or a name that is new to the club
_Side = frozenset[Someone]
_NOBODY: _Side = frozenset()


def difference(night: Results, who: Mapping[str, Someone], sheet: Sheet) -> str:
    """The first that is found, as a sentence. The file need not say all that is stored."""
    sides = {side: frozenset(who[name] for name in its) for side, its in night.sides.items()}
    stored = {_side(each): totals for each, totals in sheet.totals.items()}
    for side, totals in night.totals.items():
        if (theirs := stored.pop(sides[side], None)) is None:
            return f"{side} is only in the file."
        if not _agree(totals, theirs):
            return f"{side} has {_card(totals)} in the file, and {_card(theirs)} here."
    if stored:
        return f"{' & '.join(sorted(map(str, next(iter(stored)))))} is not in the file."
    games = Counter(
        (sides.get(game.winner or "", _NOBODY), sides.get(game.loser or "", _NOBODY), game.spread)
        for _, game in night.games
    )
    played = Counter((_side(e.winner), _side(e.loser), e.spread) for e in sheet.outcomes)
    if games - played:
        return "The totals are the same, but the games are not."
    entrants: dict[Someone, Entrant] = {each.member: each for each in sheet.everyone}
    for name, person in night.people.items():
        if (entrant := entrants.get(who[name])) is None:
            return f"{name} is only in the file."
        has_more_hands = Counter(person.big_hands) - Counter(entrant.big_hands)
        if has_more_hands or person.trophy not in ("", entrant.trophy):
            return f"{name} has an honour that is only in the file."
    return ""


def renamed(night: Results, known: Mapping[str, Member], sheet: Sheet) -> dict[str, Member]:
    """Who the file's unknown names are, if it is this night and their figures leave no doubt.

    So a spelling that was put right once is put right again when the workbook has grown.
    """
    here = {known[name] for name in night.people if name in known}
    left = {e.member: its for e, its in sheet.totals.items() if not (e.partner or e.member in here)}
    found = {}
    for name, totals in night.totals.items():
        alike = [member for member, theirs in left.items() if _agree(totals, theirs)]
        if name in night.people and name not in known and len(alike) == 1:
            found[name] = alike[0]
    who: dict[str, Someone] = {name: name for name in night.people}
    who |= found | {name: known[name] for name in night.people if name in known}
    return found if found and not difference(night, who, sheet) else {}


def _side(entrant: Entrant | None) -> _Side:
    return frozenset(entrant.members) if entrant else _NOBODY


def _agree(mine: Totals, stored: Totals) -> bool:
    if not mine.wins and mine.spread is None and mine.pegs:  # Only pegs were kept.
        return mine.pegs == stored.pegs
    both = zip(figures_of(mine), figures_of(stored), strict=True)
    return all(one is None or one == (other or 0) for one, other in both)


def _card(totals: Totals) -> str:
    spread = "" if totals.spread is None else f" {totals.spread:+}"
    card = f"{totals.game_points}/{totals.wins}{spread}" if totals.wins or spread else ""
    pegs = "" if totals.pegs is None else f"{totals.pegs} pegs"
    return f"{card} ({pegs})" if card and pegs else card or pegs or "0/0"
