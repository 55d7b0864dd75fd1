"""Storing a file's nights, and taking them out again."""

from collections.abc import Callable, Mapping

from django.db.models import QuerySet

from competitions.files import versions
from competitions.files.comparing import Someone
from competitions.files.plan import ADD, Plan, Step, plan
from competitions.files.results_file import Reading
from competitions.models import Club, Entrant, Member, Night, Pairing, Season, Stage, Upload, Where
from competitions.nights import placings
from competitions.nights.changes import changing_club
from competitions.nights.sheet import sheet_of
from games.gamelog.errors import NotAllowed


class Changed(NotAllowed):
    """What would be stored is no longer what the organiser was shown."""


def store(
    upload: Upload,
    reading: Reading,
    answers: Mapping[str, str],
    seen: str,
    count: Callable[[int], None],
) -> Plan:
    """`upload` is saved if any night is stored. `seen` is the plan's `as_seen`.

    `count` is told of the rows first, and may raise.
    """
    with changing_club(upload.club):
        agreed = plan(upload.club, reading, answers)
        if not agreed.to_store:
            return agreed
        if agreed.as_seen != seen:
            raise Changed(
                "Nothing is stored yet, as your choices or the club have changed. "
                "Please check it again."
            )
        count(agreed.rows)
        upload.save()
        for season, way in agreed.ranked_anew.items():
            Season.objects.filter(pk=season.pk).update(counts=way.name, by_pegs=way.by_pegs)
        new = {
            name: upload.club.members.create(name=name, is_guest=is_guest, upload_id=upload.pk)
            for name, is_guest in agreed.new.items()
        }
        for step in agreed.to_store:
            step.stored = _store(step, upload, new)
    return agreed


def undo(upload: Upload) -> None:
    """A night that it replaced is put back. One that a later upload replaced is now that one's."""
    with changing_club(upload.club):
        upload.earlier_versions.all().delete()
        for night in replaced_by(upload):
            versions.put_back(night.earlier_versions.latest("pk"))
        upload.nights.all().delete()
        unclaimed = upload.names.filter(player=None, left_by=None, claims=None)
        unclaimed.filter(entrants=None, earlier_entrants=None, other_spellings=None).delete()
        Upload.objects.filter(pk=upload.pk).delete()


def replaced_by(upload: Upload) -> QuerySet[Night]:
    return upload.nights.exclude(earlier_versions=None)


def to_undo(club: Club) -> QuerySet[Upload]:
    return club.uploads.exclude(nights=None).order_by("-pk")


def _store(step: Step, upload: Upload, new: Mapping[str, Member]) -> Night:
    results = step.results
    if step.stored and step.action != ADD:
        night = step.stored
        noted = {each.member_id: each for each in night.entrants.all()}
        versions.set_aside(night)
        night.upload, night.revision = upload, night.revision + 1
    else:
        noted = {}
        night = Night(club=upload.club, upload=upload, season=step.season, date=step.date)
    night.where, night.stage, night.rules = Where.FILE, Stage.OVER, results.form.name
    night.title = results.title or night.title
    night.rounds, night.best_of = 0, int(not results.totals)  # With no figures, it is a knockout.
    night.save()
    _add_games(night, step, _add_entrants(night, step, new, noted))
    placings.record(sheet_of(night))
    return night


def _add_entrants(
    night: Night, step: Step, new: Mapping[str, Member], noted: Mapping[int, Entrant]
) -> dict[str, Entrant]:
    """Returns them by side. Honours that were `noted` stay, unless the file has others."""
    people = {}
    for name, person in step.results.people.items():
        member = _member(step.who[name], new)
        was = noted.get(member.pk, Entrant())
        has_trophies = any(each.trophy for each in step.results.people.values())
        people[name] = Entrant(
            night=night,
            member=member,
            trophy=person.trophy if has_trophies else was.trophy,
            big_hands=list(person.big_hands) or was.big_hands,
            was_guest=was.was_guest,
        )
    sides = {side: people[first] for side, (first, *_) in step.results.sides.items()}
    for side, given in step.results.given.items():
        sides[side].given = given.as_json()
    Entrant.objects.bulk_create(people.values())
    for side, (_, *partner) in step.results.sides.items():
        if partner:
            sides[side].partner = people[partner[0]]
            sides[side].save(update_fields=["partner"])
    return sides


def _member(who: Someone, new: Mapping[str, Member]) -> Member:
    return new[who] if isinstance(who, str) else who


def _add_games(night: Night, step: Step, sides: Mapping[str, Entrant]) -> None:
    pairings = []
    for board, (number, game) in enumerate(step.results.games, start=1):
        first, *second = (sides[side] for side in (game.winner, game.loser) if side)
        pairings.append(
            Pairing(
                night=night,
                round=number,
                board=board,
                first=first,
                second=second[0] if second else None,
                winner=0 if game.winner else 1,
                spread=game.spread,
                skunk=game.skunk,
                settled=True,
            )
        )
    Pairing.objects.bulk_create(pairings)
