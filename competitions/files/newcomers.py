"""Who a file's names are, in a club."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from competitions.clubs import members
from competitions.files import comparing
from competitions.files.comparing import Someone
from competitions.files.resembling import resembled
from competitions.files.results import Results
from competitions.files.tables import key_for
from competitions.limits import MEMBERS_PER_CLUB
from competitions.models import Club, Entrant, Member, Season
from competitions.nights.sheet import Sheet
from games.gamelog.errors import NotAllowed

_MOST_NAMES = 2 * MEMBERS_PER_CLUB  # with those who have been removed, and other spellings


@dataclass(frozen=True, eq=False)
class Newcomer:
    """A name that the club lacks. It can be only someone who never shares a night with it."""

    name: str
    could_be: dict[str, Someone]  # by name
    same_as: str  # one of those, or empty

    @property
    def field(self) -> str:
        return _field(self.name)

    @cached_property
    def resembles(self) -> list[str]:
        return resembled(self.name, self.could_be)

    @property
    def is_in_doubt(self) -> bool:
        return bool(self.same_as or self.resembles)


def _field(name: str) -> str:
    return f"name-{key_for(name)}"


class Roll:
    def __init__(
        self, club: Club, nights: list[tuple[Results, list[Sheet]]], answers: Mapping[str, str]
    ) -> None:
        """Each night comes with those that are stored for its date."""
        played: dict[str, set[int]] = defaultdict(set)
        for number, (night, _) in enumerate(nights):
            for name in night.people:
                played[name].add(number)
        if len(played) > _MOST_NAMES:
            raise NotAllowed(f"A club holds {MEMBERS_PER_CLUB} members, and this would pass that.")
        self.known = members.recognised(club, list(played))
        merged = Entrant.objects.filter(member__club=club).exclude(member__merged_into=None)
        self._kept_apart = set(merged.values_list("member", "night__season"))
        before: dict[str, Member] = {}
        for night, sheets in nights:
            for sheet in sheets:
                before |= comparing.renamed(night, self.known, sheet)
        busy: dict[Someone, set[int]] = {e: set() for e in (*members.roll(club), *before.values())}
        busy |= {each: played[name] for name, each in self.known.items() if each in busy}
        self.newcomers: dict[str, Newcomer] = {}
        # The commonest spelling comes first, so that the others can be taken for it.
        for name in sorted(played, key=lambda each: -len(played[each])):
            if name not in self.known:
                free = {str(who): who for who, its in busy.items() if its.isdisjoint(played[name])}
                answer = answers.get(_field(name), str(before.get(name, "")))
                self.newcomers[name] = Newcomer(name, free, answer if answer in free else "")
                who = free.get(answer, name)
                busy[who] = busy.get(who, set()) | played[name]

    def who(self, night: Results, season: Season | None) -> dict[str, Someone]:
        found = {name: self._one(name, season) for name in night.people}
        called: dict[Someone, str] = {}
        for name, someone in found.items():
            if (other := called.setdefault(someone, name)) != name:
                raise NotAllowed(f"{other} and {name} are both {someone} in this club.")
        return found

    def _one(self, name: str, season: Season | None) -> Someone:
        """A spelling that was merged away stays apart only in the seasons that kept it."""
        if new := self.newcomers.get(name):
            return new.could_be.get(new.same_as, name)
        member = self.known[name]
        is_apart = (member.pk, season and season.pk) in self._kept_apart
        return member if is_apart else member.merged_into or member
