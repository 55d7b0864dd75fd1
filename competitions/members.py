"""Starting a club, and who belongs to it."""

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from accounts_anon.models import Player
from accounts_anon.signals import erased
from competitions import seasons
from competitions.changes import changing_club
from competitions.limits import CLUBS_PER_PLAYER, MEMBERS_PER_CLUB
from competitions.models import Club, Member, Night
from competitions.names import alphabetical, key_of
from games.gamelog.errors import NotAllowed


@transaction.atomic
def start_club(name: str, founder: Player, called: str) -> Club:
    """If they organise one of that name already, that is the club."""
    Player.objects.select_for_update(no_key=True).get(pk=founder.pk)
    if theirs := memberships(founder).filter(club__name=name, is_organiser=True).first():
        return theirs.club
    _make_sure_of_room_for(founder)
    club = Club.objects.create(name=name)
    club.seasons.create(name=f"{timezone.now().year} season")
    club.members.create(player=founder, name=called, is_organiser=True)
    return club


def delete_club(club: Club, typed: str) -> None:
    if key_of(typed) != key_of(club.name):
        raise NotAllowed("The club is unchanged. To delete it, type its name.")
    with changing_club(club):
        _delete(club)


def _delete(club: Club) -> None:
    list(Night.objects.filter(season__club=club).select_for_update(of=["self"]))
    Club.objects.filter(pk=club.pk).delete()


def memberships(player: Player) -> QuerySet[Member]:
    if player.pk is None:
        return Member.objects.none()
    return player.memberships.filter(removed=False).select_related("club", "player")


def roll(club: Club) -> list[Member]:
    """Removed members too."""
    return sorted(club.members.all(), key=lambda member: alphabetical(member.name))


def join(club: Club, player: Player, name: str) -> Member:
    """They claim the name, if the club has it with nobody behind it."""
    with changing_club(club):
        if member := club.members.filter(player=player).first():
            if member.removed:
                raise NotAllowed("You were removed from this club. An organiser can let you back.")
            return member
        _make_sure_of_room_for(player)
        [member] = named(club, [name])
        if member.player_id or member.removed:
            raise NotAllowed(
                f"The club already has a {member}. Add an initial or, if that is you in "
                "another browser, ask an organiser to free the name."
            )
        member.player = player
        member.save()
    return member


def add_names(club: Club, names: list[str], *, as_guests: bool = False) -> list[Member]:
    with changing_club(club):
        added = named(club, names, as_guests=as_guests)
        if removed := next((member for member in added if member.removed), None):
            raise NotAllowed(f"{removed} was removed. Let them back from the list of members.")
    return added


def named(club: Club, names: list[str], *, as_guests: bool = False) -> list[Member]:
    """Any that the club lacks are added. Call it with the club locked."""
    known = recognised(club, names)
    new = {key_of(name): name for name in reversed(names) if name not in known}
    _make_sure_of_room_in(club, len(new))
    made = {key: club.members.create(name=name, is_guest=as_guests) for key, name in new.items()}
    return [known.get(name) or made[key_of(name)] for name in names]


def recognised(club: Club, names: list[str]) -> dict[str, Member]:
    """Those of the names that the club has. If it has two that look alike, the spelling decides."""
    everyone = list(club.members.order_by("-removed", "-pk"))
    alike = {key_of(member.name): member for member in everyone}
    spelled = {alphabetical(member.name): member for member in everyone}
    found = {name: spelled.get(alphabetical(name)) or alike.get(key_of(name)) for name in names}
    return {name: member for name, member in found.items() if member}


def change(member: Member, **changes: object) -> None:
    """Columns, by name. A club always keeps an organiser, and no two members share a name."""
    club = member.club
    with changing_club(club):
        member.refresh_from_db()
        if member.removed and changes.get("removed") is False:
            _make_sure_of_room_in(club, 1)
        if changes.get("is_guest", member.is_guest) != member.is_guest:
            seasons.keep_finished_places(member)
        was_called = member.name
        for column, value in changes.items():
            setattr(member, column, value)
        member.is_organiser &= bool(member.player_id) and not member.removed
        others = club.members.exclude(pk=member.pk)
        taken = {key_of(other.name) for other in others}
        if member.name != was_called and key_of(member.name) in taken:
            raise NotAllowed(f"The club already has a {member}.")
        if not (member.is_organiser or others.filter(is_organiser=True).exists()):
            raise NotAllowed("A club needs an organiser. Make someone else one first.")
        member.save()


def leave(member: Member) -> None:
    """Their name and results stay, for them to claim again."""
    change(member, player=None)


def merge(duplicate: Member, into: Member, *, finished_too: bool = False) -> bool:
    """For a name that was spelled two ways. Returns whether it is kept, for finished seasons."""
    with changing_club(into.club):
        duplicate.refresh_from_db()
        if duplicate.player_id or duplicate == into:
            raise NotAllowed("Only a name that nobody has claimed can be merged into another.")
        theirs = duplicate.entrants.all()
        if theirs.filter(night__entrants__member=into).exists():
            raise NotAllowed(f"{duplicate} and {into} played on the same night, so they are two.")
        if not finished_too:
            theirs = theirs.exclude(pk__in=seasons.in_finished_seasons(duplicate))
        theirs.update(member=into, was_guest=None)
        if is_kept := duplicate.entrants.exists():
            Member.objects.filter(pk=duplicate.pk).update(removed=True)
        else:
            duplicate.delete()
    return is_kept


@receiver(erased)
def forget(player: Player, **_: object) -> None:
    """Their results stay, under no name. A club with nobody left to open it goes."""
    for member in Member.objects.filter(player=player).select_related("club"):
        club = member.club
        with changing_club(club):
            member.remarks.all().delete()
            name = f"Former member {member.pk}"
            Member(
                pk=member.pk, club=club, name=name, is_guest=member.is_guest, removed=True
            ).save()
            left = club.members.filter(removed=False, player__isnull=False)
            if heir := left.order_by("-is_organiser", "is_guest", "pk").first():
                left.filter(pk=heir.pk).update(is_organiser=True)
            else:
                _delete(club)


def _make_sure_of_room_for(player: Player) -> None:
    if memberships(player).count() >= CLUBS_PER_PLAYER:
        raise NotAllowed(f"You can be in {CLUBS_PER_PLAYER} clubs. Leave one first.")


def _make_sure_of_room_in(club: Club, more: int) -> None:
    if more and club.members.filter(removed=False).count() + more > MEMBERS_PER_CLUB:
        raise NotAllowed(f"A club holds {MEMBERS_PER_CLUB} members, and this would pass that.")
