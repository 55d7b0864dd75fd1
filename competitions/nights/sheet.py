"""A night with its entrants and pairings, loaded together."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from competitions import ranking
from competitions.models import Entrant, Member, Night, Pairing, Stage
from competitions.names import alphabetical
from competitions.ranking import Given, Outcome, Standing, Totals


@dataclass(slots=True)
class Sheet:
    night: Night
    entrants: list[Entrant]  # by name
    pairings: list[Pairing]  # in order of play

    @property
    def games(self) -> list[Pairing]:
        return [each for each in self.pairings if not each.is_playoff]

    @property
    def ties(self) -> list[Pairing]:
        return [each for each in self.pairings if each.is_playoff]

    @property
    def present(self) -> list[Entrant]:
        return [each for each in self.entrants if each.is_in]

    @property
    def to_play(self) -> list[Pairing]:
        """Unsettled, and waiting for somebody."""
        return [
            each for each in self.pairings if not each.settled and (each.players or each.has_begun)
        ]

    @property
    def current_round(self) -> int | None:
        return min((each.round for each in self.to_play if not each.is_playoff), default=None)

    @property
    def outcomes(self) -> list[Outcome[Entrant]]:
        return [outcome for each in self.games if (outcome := each.outcome)]

    @property
    def totals(self) -> dict[Entrant, Totals]:
        """Whoever went without playing a game has no place."""
        added, is_over = ranking.add_up(self.outcomes), self.night.stage == Stage.OVER
        return {
            each: added.get(each, each.given_totals)
            for each in self.entrants
            if each in added or each.given or (each.is_in and not is_over)
        }

    @property
    def standings(self) -> list[Standing[Entrant]]:
        given = {each: Given.from_json(each.given) for each in self.entrants if each.given}
        return ranking.rank(self.totals, self.outcomes + ranking.ties_settled(given))

    def entrant_for(self, member: Member) -> Entrant | None:
        return next((each for each in self.entrants if each.member_id == member.pk), None)

    def add(self, pairings: Iterable[Pairing]) -> None:
        self.pairings += Pairing.objects.bulk_create(pairings)
        self.pairings.sort(key=lambda each: (each.is_playoff, each.round, each.board))

    def drop(self, pairings: list[Pairing]) -> None:
        if dropped := {each.pk for each in pairings}:
            Pairing.objects.filter(pk__in=dropped).delete()
            self.pairings = [each for each in self.pairings if each.pk not in dropped]


def sheet_of(night: Night) -> Sheet:
    return sheets_of([night])[0]


def sheets_of(nights: list[Night]) -> list[Sheet]:
    """In two queries, however many they are."""
    by_id = {night.pk: night for night in nights}
    entrants: dict[int, list[Entrant]] = defaultdict(list)
    pairings: dict[int, list[Pairing]] = defaultdict(list)
    # Pairings first: one that is made between the two queries may be for a new entrant.
    found = list(Pairing.objects.filter(night__in=nights))
    everyone = Entrant.objects.filter(night__in=nights).select_related("member__player").in_bulk()
    for entrant in sorted(everyone.values(), key=lambda each: alphabetical(each.member.name)):
        entrant.night = by_id[entrant.night_id]
        entrants[entrant.night_id].append(entrant)
    for pairing in found:
        if not {pairing.first_id, pairing.second_id or pairing.first_id} <= everyone.keys():
            continue  # It has been deleted since, with its entrant.
        pairing.night, pairing.first = by_id[pairing.night_id], everyone[pairing.first_id]
        pairing.second = everyone[pairing.second_id] if pairing.second_id else None
        pairings[pairing.night_id].append(pairing)
    return [Sheet(night, entrants[night.pk], pairings[night.pk]) for night in nights]
