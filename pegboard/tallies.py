"""A player's games with real cards, from their own side, and the running tally with each table."""

from collections import defaultdict
from dataclasses import dataclass, replace

from django.db.models import Q

from accounts_anon.models import Player
from accounts_anon.spelling import key_of
from games.calls.speech import listed
from pegboard.limits import UNANSWERED_SHOWN
from pegboard.models import Answer, Result


@dataclass(frozen=True, slots=True)
class Played:
    result: Result
    is_theirs: bool  # to correct, as they entered it
    both_entered: bool = False

    @property
    def scores(self) -> list[int]:
        return list(self.result.scores if self.is_theirs else reversed(self.result.scores))

    @property
    def other(self) -> Player | None:
        return self.result.regular if self.is_theirs else self.result.player

    @property
    def against(self) -> str:
        partner = f", with {self.result.partner}" * bool(self.result.partner)
        return self.other.name if self.other else listed(self.result.opponents) + partner

    @property
    def answer(self) -> str:
        return Answer.CONFIRMED if self.both_entered else self.result.answer

    @property
    def is_won(self) -> bool:
        return self.scores[0] == max(self.scores)

    @property
    def is_a_skunk(self) -> bool:
        """Given, if they won, and otherwise taken."""
        return bool(self.result.form.skunks(min(self.scores) if self.is_won else self.scores[0]))

    @property
    def outcome(self) -> str:
        scores = "–".join(map(str, self.scores))
        return f"{'Won' if self.is_won else 'Lost'}, {scores}{', a skunk' * self.is_a_skunk}"


@dataclass(frozen=True, slots=True)
class Tally:
    games: list[Played]  # the latest first

    @property
    def against(self) -> str:
        return next((each for each in self.games if each.other), self.games[0]).against

    @property
    def standing(self) -> str:
        wins = sum(each.is_won for each in self.games)
        losses = len(self.games) - wins
        verb = "Level at" if wins == losses else "You lead" if wins > losses else "You trail"
        words = f"{verb} {wins}–{losses}"
        if len(self.games[0].scores) > 2:
            words = f"You have won {wins} of {len(self.games)}"
        skunks = [each.is_won for each in self.games if each.is_a_skunk]
        return words + f" · skunks {skunks.count(True)}–{skunks.count(False)}" * bool(skunks)


def games_of(player: Player) -> list[Played]:
    """Their own, and those that they have confirmed. The latest is first."""
    return [each for each in _told_of(player) if each.is_theirs or each.answer]


def to_confirm(player: Player) -> list[Played]:
    waiting = [each for each in _told_of(player) if not (each.is_theirs or each.answer)]
    return waiting[:UNANSWERED_SHOWN]


def tallies_of(games: list[Played]) -> list[Tally]:
    """A regular's takes in the games under their name from before they were one, or since."""
    known_as: dict[str, set[Player]] = defaultdict(set)
    for each in games:
        if each.other:
            known_as[key_of(each.other.name)].add(each.other)
            if each.is_theirs:
                known_as[key_of(each.result.opponents[0])].add(each.other)
    regulars = {("", frozenset([name])): it.pop() for name, it in known_as.items() if len(it) == 1}
    by_table: dict[object, list[Played]] = defaultdict(list)
    for each in games:
        names = key_of(each.result.partner), frozenset(map(key_of, each.result.opponents))
        by_table[each.other or regulars.get(names) or names].append(each)
    return list(map(Tally, by_table.values()))


def _told_of(player: Player) -> list[Played]:
    """Whatever they entered or haven't denied. A game that both players entered is there once."""
    if player.pk is None:
        return []
    found = Result.objects.filter(Q(player=player) | Q(regular=player) & ~Q(answer=Answer.DENIED))
    found = found.select_related("player", "regular")
    games = {each.pk: Played(each, each.player_id == player.pk) for each in found}
    alike: dict[object, list[Played]] = defaultdict(list)
    for each in games.values():
        alike[each.other, each.result.played_on, *each.scores].append(each)
    for some in alike.values():
        own, others = ([e for e in some if e.is_theirs == whose] for whose in (True, False))
        for kept, twin in zip(own, others, strict=False):
            games[kept.result.pk] = replace(kept, both_entered=True)
            del games[twin.result.pk]
    return list(games.values())
