"""A player's games with real cards, from their own side, and the running tally with each table."""

from collections import defaultdict
from dataclasses import dataclass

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
        return self.games[0].against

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
    if player.pk is None:
        return []
    found = Result.objects.filter(Q(player=player) | Q(regular=player, answer=Answer.CONFIRMED))
    found = found.select_related("player", "regular")
    return [Played(each, each.player_id == player.pk) for each in found]


def tallies_of(games: list[Played]) -> list[Tally]:
    by_table: dict[object, list[Played]] = defaultdict(list)
    for each in games:
        names = key_of(each.result.partner), frozenset(map(key_of, each.result.opponents))
        by_table[each.other or names].append(each)
    return list(map(Tally, by_table.values()))


def to_confirm(player: Player) -> list[Played]:
    if player.pk is None:
        return []
    waiting = player.board_results_against.filter(answer="").select_related("player")
    return [Played(each, is_theirs=False) for each in waiting[:UNANSWERED_SHOWN]]
