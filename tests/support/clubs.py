"""A club and its night, brought to some point as its people would."""

from dataclasses import asdict
from datetime import date
from html.parser import HTMLParser

from django.utils import timezone

from competitions.clubs import members
from competitions.models import Entrant, Night, Pairing, Season, Stage
from competitions.nights import attendance, nights, placings
from competitions.nights.sheet import sheet_of
from competitions.seasons import seasons
from games.gamelog.entries import Act, Entry
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of, open_seeds, submit


def club_of(people, name="Tuesday Peggers"):
    """Its members, the organiser first. They are called A, B, C and so on."""
    called = [chr(ord("A") + n % 26) + "x" * (n // 26) for n in range(people)]
    club = members.start_club(name, PlayerFactory(pace="instant"), called[0])
    joined = [members.join(club, PlayerFactory(pace="instant"), each) for each in called[1:]]
    return [club.members.get(is_organiser=True), *joined]


def past_night(club, day, games=(), totals=None):
    """A game is a winner's name, a loser's or None, and a spread. `totals` are by name."""
    night = club.nights.create(
        season=seasons.season_on(club, day), date=day, where="file", stage=Stage.OVER
    )
    given = {name: None for game in games for name in game[:2] if name}
    given |= {name: asdict(theirs) for name, theirs in (totals or {}).items()}
    entrants = Entrant.objects.bulk_create(
        Entrant(night=night, member=member, given=given[name])
        for name, member in zip(given, members.named(club, list(given)), strict=True)
    )
    by_name = dict(zip(given, entrants, strict=True))
    Pairing.objects.bulk_create(
        Pairing(
            night=night, round=0, board=board, first=by_name[winner], second=by_name.get(loser),
            winner=0, spread=spread, skunk=spread > 30, settled=True,
        )
        for board, (winner, loser, spread) in enumerate(games)
    )  # fmt: skip
    placings.record(sheet_of(night))
    return night


def start_season(club, name, starts=None, **more):
    return seasons.start(club, Season(name=name, starts=starts or timezone.localdate(), **more))


class OpenPage(HTMLParser):
    """A page that is left open, whose forms are sent with the hidden fields that they had."""

    def __init__(self, member, address):
        super().__init__()
        self.client, self.address, self.forms = client_of(member.player), address, []
        self.text = self.client.get(address).text
        self.feed(self.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.forms.append((attrs.get("action", self.address), {}, set()))
        elif tag in ("input", "button") and "name" in attrs and self.forms:
            _, hidden, has = self.forms[-1]
            has |= {attrs["name"], attrs.get("value")}
            if attrs.get("type") == "hidden":
                hidden[attrs["name"]] = attrs.get("value", "")

    def send(self, known_by, **fields):
        """The form that has a field of that name or value."""
        action, hidden, _ = next(each for each in self.forms if known_by in each[2])
        return self.client.post(action, hidden | fields, follow=True)


class Evening:
    def __init__(self, people, where="boards", late=0, start=True, **choices):
        self.members = club_of(people + late)
        self.organiser, self.club = self.members[0], self.members[0].club
        self.night = nights.open_night(
            self.club, Night(date=date(2026, 1, 6), where=where, **choices)
        )
        self.late = self.members[people:]
        for member in self.members[:people]:
            attendance.check_in(self.night, member)
        if choices.get("rules") == "partners":
            attendance.pair_by_lot(self.night)
        if start:
            nights.start(self.night)

    @property
    def sheet(self):
        return sheet_of(Night.objects.get(pk=self.night.pk))

    @property
    def stage(self):
        return Stage(self.sheet.night.stage)

    @property
    def table(self):
        """Each player's totals, by name."""
        return {str(each.player): each.totals for each in self.sheet.standings}

    @property
    def running(self):
        return [each for each in self.sheet.to_play if each.game_id]

    def next_of(self, member):
        unsettled = (each for each in self.sheet.to_play if not each.settled)
        return next((e for e in unsettled if any(member in p.members for p in e.players)), None)

    def page(self, member=None, tail=""):
        return client_of((member or self.organiser).player).get(self.url + tail).text

    def post(self, member, tail, **fields):
        return client_of(member.player).post(self.url + tail, fields, follow=True)

    def enter(self, pairing, by=None, winner=0, **fields):
        fields = fields or {"spread": 10}
        return self.post(by or self.organiser, f"/games/{pairing.pk}", winner=winner, **fields)

    def run(self, do, **fields):
        return self.post(self.organiser, "/run", do=do, **fields)

    def play_out(self):
        """The first side wins every game that is still to play."""
        while waiting := [e for e in self.sheet.to_play if e.game_id or len(e.players) == 2]:
            if self.night.is_here:
                resign(next(each for each in waiting if each.game_id))
            else:
                self.enter(waiting[0])

    @property
    def url(self):
        return self.night.get_absolute_url()


def resign(pairing, seat=None):
    game = open_seeds(pairing.game)
    submit(game, Entry(Act.RESIGN, int(all(pairing.sides)) if seat is None else seat))
    return game


def as_rows(standings):
    """As `cribbage standings --json` gives them."""
    four = ("game_points", "wins", "spread", "plus")
    return [
        {"place": s.place, "player": str(s.player)} | {n: getattr(s.totals, n) for n in four}
        for s in standings
    ]
