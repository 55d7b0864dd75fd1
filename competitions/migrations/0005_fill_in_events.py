"""What the columns of the migration before hold for clubs that are already stored."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery

FIGURES = ("game_points", "wins", "spread", "plus", "games", "skunked", "pegs")
GAME_HOLE = {"standard": 121, "short": 61, "five-card": 61}
BIG_HANDS = (24, 28, 29)

Totals = dict[int, dict[str, Any]]  # by entrant
Beat = Counter[tuple[int, int]]


def _rows(apps: Any, *models: str) -> list[Any]:
    return [apps.get_model("competitions", name).objects for name in models]


def date_the_seasons(apps: Any, _: object) -> None:
    """Each ran until the next began. A night outside its season's dates stays in it."""
    seasons, nights = _rows(apps, "Season", "Night")
    its_club = seasons.filter(pk=OuterRef("season")).values("club").order_by()
    nights.update(club=Subquery(its_club))
    following: dict[int, date] = {}
    for season in seasons.order_by("-pk"):
        if starts := following.get(season.club_id):
            season.ends, season.is_finished = max(starts, date(1, 1, 2)) - timedelta(days=1), True
            season.save()
        following[season.club_id] = season.starts
        span = season.starts or date.min, season.ends or date.max
        season.nights.exclude(date__range=span).update(season_was_chosen=True)


def place_everyone(apps: Any, _: object) -> None:
    nights, placings = _rows(apps, "Night", "Placing")
    for night in nights.exclude(stage="check-in"):
        entrants = night.entrants.select_related("member__player").in_bulk()
        pairings = list(night.pairings.all())
        totals, beat = _totals(night, entrants, pairings)
        places = _places(totals, beat)
        pegs = [each["pegs"] for each in totals.values()]
        most = max((each["games"] or 0 for each in totals.values()), default=0)
        placings.bulk_create(
            placings.model(
                entrant_id=pk,
                place=places[pk],
                place_by_pegs=(
                    places[pk] if None in pegs else 1 + sum(e > theirs["pegs"] for e in pegs)
                ),
                is_grand_slam=night.stage != "rounds"
                and theirs["wins"] == theirs["games"] == most > 1,
                **theirs,
            )
            for pk, theirs in totals.items()
        )
        last = (sum(bool(each.seed) for each in entrants.values()) - 1).bit_length()
        for tie in pairings:
            if tie.is_playoff and tie.round == last and tie.settled and tie.winner is not None:
                night.entrants.filter(pk=_sides(tie)[tie.winner]).update(trophy="champion")


def find_the_big_hands(apps: Any, _: object) -> None:
    """A playoff tie kept only its latest game."""
    entrants, pairings = _rows(apps, "Entrant", "Pairing")
    records = apps.get_model("games", "HandRecord").objects
    of_clubs = records.filter(game__in=pairings.filter(settled=True).values("game"))
    for column in ("hand", "crib"):
        for record in of_clubs.filter(**{f"{column}__in": BIG_HANDS}):
            night = pairings.get(game=record.game_id).night_id
            for entrant in entrants.filter(night=night, member__player=record.player_id):
                entrant.big_hands.append(getattr(record, column))
                entrant.save()


def _sides(game: Any) -> list[Any]:
    return [None if game.absent == n else e for n, e in enumerate((game.first_id, game.second_id))]


def _totals(night: Any, entrants: dict[int, Any], pairings: list[Any]) -> tuple[Totals, Beat]:
    hole, beat = GAME_HOLE[night.rules], Beat()
    totals: Totals = defaultdict(lambda: dict.fromkeys(FIGURES, 0))
    for game in pairings:
        if game.settled and game.winner is not None and not game.is_playoff:
            winner, loser = _sides(game)[:: -1 if game.winner else 1]
            beat[winner, loser] += 1
            won = (2 + game.skunk, 1, game.spread, game.spread, 1, 0, hole)
            lost = (0, 0, -game.spread, 0, 1, game.skunk, hole - game.spread)
            for who, figures in ((winner, won), (loser, lost)):
                for name, figure in zip(FIGURES, figures, strict=True):
                    totals[who][name] += figure
    totals = {pk: theirs for pk, theirs in totals.items() if pk}
    for pk, each in entrants.items():
        can_sit = night.where != "here" or (each.member.player and not each.member.player.deleted)
        is_in = can_sit and not (each.has_left or each.member.removed or night.stage == "over")
        if pk not in totals and (each.given or is_in):
            totals[pk] = {name: each.given.get(name) if each.given else 0 for name in FIGURES}
    placed = {pk: e.given["place"] for pk, e in entrants.items() if "place" in (e.given or {})}
    beat.update((one, other) for one in placed for other in placed if placed[one] < placed[other])
    return totals, beat


def _places(totals: Totals, beat: Beat) -> dict[int, int]:
    all_kept = all(each["plus"] is not None for each in totals.values())

    def merit(pk: int) -> list[int]:
        return [totals[pk][name] for name in FIGURES[: 3 + all_kept]]

    places: dict[int, int] = {}
    for _, group in groupby(sorted(totals, key=merit, reverse=True), merit):
        level, place = list(group), len(places) + 1
        for one, other in zip(level, reversed(level), strict=True):
            is_behind = all_kept and len(level) == 2 and beat[other, one] > beat[one, other]
            places[one] = place + is_behind
    return places


class Migration(migrations.Migration):
    dependencies = [("competitions", "0004_events"), ("games", "0014_walking_out_and_hurrying")]

    operations = [
        migrations.RunPython(each, migrations.RunPython.noop)
        for each in (date_the_seasons, place_everyone, find_the_big_hands)
    ]
