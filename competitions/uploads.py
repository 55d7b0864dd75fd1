"""A night that was played before the club came here, from its results file."""

from dataclasses import asdict
from datetime import date

from competitions import members, seasons
from competitions.changes import changing_club
from competitions.limits import MOST_ROUNDS, PLAYERS_PER_NIGHT
from competitions.models import Club, Entrant, Night, Pairing, Stage, Where
from competitions.results_file import Results
from games.engine.draws import sha256
from games.gamelog.errors import NotAllowed

MOST_GAMES = PLAYERS_PER_NIGHT * MOST_ROUNDS // 2


def upload(club: Club, results: Results, played_on: date) -> Night:
    """A date has one uploaded night, however often its file is sent."""
    if len(results.totals) > PLAYERS_PER_NIGHT or len(results.games) > MOST_GAMES:
        raise NotAllowed(f"A night holds {PLAYERS_PER_NIGHT} players and {MOST_GAMES:,} games.")
    same = {"date": played_on, "file_hash": sha256(ascii(results))}
    with changing_club(club):
        that_day = Night.objects.filter(season__club=club, where=Where.FILE, date=played_on)
        if night := that_day.first():
            if night.file_hash != same["file_hash"]:
                raise NotAllowed(f"{night} was uploaded before. To replace it, delete it first.")
            return night
        season = seasons.season_with_room(club, played_on)
        night = season.nights.create(where=Where.FILE, stage=Stage.OVER, rounds=0, **same)
        named = members.named(club, list(results.totals))
        entrants = Entrant.objects.bulk_create(
            Entrant(night=night, member=member, given=None if results.games else asdict(totals))
            for member, totals in zip(named, results.totals.values(), strict=True)
        )
        by_name = dict(zip(results.totals, entrants, strict=True))
        Pairing.objects.bulk_create(
            Pairing(
                night=night,
                round=number,
                board=row,
                first=by_name[game.winner],
                second=by_name[game.loser] if game.loser else None,
                winner=0,
                spread=game.spread,
                skunk=game.skunk,
                settled=True,
            )
            for row, (number, game) in enumerate(results.games, start=1)
            if game.winner
        )
    return night
