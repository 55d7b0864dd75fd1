"""Setting an uploaded night's results aside, and putting them back. Lock the club first."""

from competitions.models import EarlierEntrant, EarlierVersion, Entrant, Night, Pairing
from competitions.nights import placings
from competitions.nights.sheet import sheet_of

_OF_A_NIGHT = ("title", "rules", "rounds", "best_of")
_OF_AN_ENTRANT = ("given", "big_hands", "trophy", "was_guest")
_OF_A_GAME = ("round", "board", "winner", "spread", "skunk", "settled", "corrected")


def set_aside(night: Night) -> None:
    """It is left with no entrants and no games."""
    version = night.earlier_versions.create(
        upload_id=night.upload_id,
        details={name: getattr(night, name) for name in _OF_A_NIGHT},
        games=list(night.pairings.values("first", "second", *_OF_A_GAME)),
    )
    entrants = night.entrants.order_by("pk").values("id", "member", "partner", *_OF_AN_ENTRANT)
    EarlierEntrant.objects.bulk_create(
        EarlierEntrant(version=version, member_id=each.pop("member"), details=each)
        for each in entrants
    )
    night.entrants.all().delete()


def put_back(version: EarlierVersion) -> None:
    """In place of what its night holds now."""
    night = version.night
    night.entrants.all().delete()
    for name, value in version.details.items():
        setattr(night, name, value)
    night.upload_id, night.revision = version.upload_id, night.revision + 1
    night.save()
    by_old_id = _put_back_entrants(version)
    Pairing.objects.bulk_create(
        Pairing(
            night=night,
            first=by_old_id[each["first"]],
            second=by_old_id.get(each["second"]),
            **{name: each[name] for name in _OF_A_GAME},
        )
        for each in version.games
    )
    version.delete()
    placings.record(sheet_of(night))


def _put_back_entrants(version: EarlierVersion) -> dict[int, Entrant]:
    earlier = list(version.entrants.order_by("pk"))
    by_old_id = {
        each.details["id"]: Entrant(
            night=version.night,
            member_id=each.member_id,
            **{name: each.details[name] for name in _OF_AN_ENTRANT},
        )
        for each in earlier
    }
    Entrant.objects.bulk_create(by_old_id.values())
    for each, entrant in zip(earlier, by_old_id.values(), strict=True):
        if each.details["partner"]:
            entrant.partner = by_old_id[each.details["partner"]]
            entrant.save(update_fields=["partner"])
    return by_old_id
