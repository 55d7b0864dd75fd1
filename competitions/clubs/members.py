"""Starting a club, and who belongs to it."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts_anon.models import Player
from competitions.limits import CLAIMS_PER_CLUB, CLUBS_PER_PLAYER, MEMBERS_PER_CLUB
from competitions.models import Claim, Club, Member, new_invitation
from competitions.names import alphabetical, key_of
from competitions.nights.changes import changing_club
from competitions.seasons import seasons
from games.gamelog.errors import NotAllowed


@transaction.atomic
def start_club(name: str, founder: Player, called: str) -> Club:
    """If they organise one of that name already, that is the club."""
    _lock(founder)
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
        Club.objects.filter(pk=club.pk).delete()


def rename_club(club: Club, name: str, seen: str | None = None) -> None:
    with changing_club(club):
        club.refresh_from_db()
        if seen is not None and club.name not in (seen, name):
            raise NotAllowed(
                f"The club has just been renamed {club}, so your change was not saved."
            )
        Club.objects.filter(pk=club.pk).update(name=name)


def replace_link(club: Club, seen: str | None = None) -> None:
    """Whoever is waiting to claim a name came by the old one, and must ask again."""
    with changing_club(club):
        club.refresh_from_db()
        if seen not in (None, club.invitation):
            raise NotAllowed("The link has just been replaced, so it was not replaced again.")
        club.invitation = new_invitation()
        club.save(update_fields=["invitation"])
        Claim.objects.filter(member__club=club).delete()


def memberships(player: Player) -> QuerySet[Member]:
    if player.pk is None:
        return Member.objects.none()
    return player.memberships.filter(removed=False).select_related("club", "player")


def roll(club: Club, *, removed_too: bool = False) -> list[Member]:
    listed = club.members.all() if removed_too else club.members.filter(removed=False)
    return sorted(listed, key=lambda member: alphabetical(member.name))


def as_they_are(member: Member) -> Member:
    """Call it with the club locked."""
    if found := Member.objects.filter(pk=member.pk).first():
        return found
    raise NotAllowed(f"{member} has just been merged or has left, so nothing was changed.")


def left_by(player: Player, club: Club) -> Member | None:
    return club.members.filter(left_by=player).first() if player.pk else None


@transaction.atomic
def join(club: Club, player: Player, name: str) -> Member | Claim:
    """Under a new name they are in at once. For one that the club has, they must wait."""
    _lock(player)
    with changing_club(club):
        if not Club.objects.filter(pk=club.pk, invitation=club.invitation).exists():
            raise Club.DoesNotExist  # by that link
        member = club.members.filter(player=player).first() or left_by(player, club)
        if member and member.removed:
            raise NotAllowed("You were removed from this club. An organiser can let you back.")
        if member and member.player_id:
            return member
        _make_sure_of_room_for(player)
        if member:
            change(member, player=player)
            return member
        waiting = Claim.objects.filter(member__club=club)
        member = recognised(club, [name]).get(name)
        waiting.filter(player=player).exclude(member=member).delete()
        if member is None:
            make_sure_of_room_in(club, 1)
            return club.members.create(player=player, name=name)
        if waiting.exclude(player=player).count() >= CLAIMS_PER_CLUB:
            raise NotAllowed("Too many people are waiting to be let in. Please tell an organiser.")
        return member.claims.get_or_create(player=player)[0]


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
    make_sure_of_room_in(club, len(new))
    made = {key: club.members.create(name=name, is_guest=as_guests) for key, name in new.items()}
    return [known.get(name) or made[key_of(name)] for name in names]


def recognised(club: Club, names: list[str]) -> dict[str, Member]:
    """Those of the names that the club has. If it has two that look alike, the spelling decides."""
    everyone = list(club.members.order_by("-removed", "-pk"))
    alike = {key_of(member.name): member for member in everyone}
    spelled = {alphabetical(member.name): member for member in everyone}
    found = {name: spelled.get(alphabetical(name)) or alike.get(key_of(name)) for name in names}
    return {name: member for name, member in found.items() if member}


def change(member: Member, *, seen: str | None = None, **changes: object) -> None:
    """Columns, by name. The last organiser can't step down, and no two members share a name.

    `seen` is the member's `as_seen` when the form was drawn.
    """
    club = member.club
    with changing_club(club):
        as_they_are(member)
        member.refresh_from_db()
        if any(getattr(member, column) != value for column, value in changes.items()):
            _make_sure_they_are_as_seen(member, seen)
        if changes.get("player"):
            member.left_by = None
        if member.removed and changes.get("removed") is False:
            make_sure_of_room_in(club, 1)
            member.merged_into = None
        if changes.get("is_guest", member.is_guest) != member.is_guest:
            seasons.keep_finished_places(member)
        was_called, was_an_organiser = member.name, member.is_organiser
        for column, value in changes.items():
            setattr(member, column, value)
        member.is_organiser &= bool(member.player_id) and not member.removed
        others = club.members.exclude(pk=member.pk)
        taken = {key_of(other.name) for other in others}
        if member.name != was_called and key_of(member.name) in taken:
            raise NotAllowed(f"The club already has a {member}.")
        steps_down = was_an_organiser and not member.is_organiser
        if steps_down and not others.filter(is_organiser=True).exists():
            raise NotAllowed("A club needs an organiser. Make someone else one first.")
        member.save()


def merge(
    duplicate: Member, into: Member, *, finished_too: bool = False, seen: str | None = None
) -> bool:
    """For a name that was spelled two ways. Returns whether it is kept, for finished seasons."""
    with changing_club(into.club):
        duplicate, into = as_they_are(duplicate), as_they_are(into)
        _make_sure_they_are_as_seen(duplicate, seen)
        if into.removed:
            raise NotAllowed(f"{into} has just been merged or removed, so nothing was changed.")
        if duplicate.player_id or duplicate == into:
            raise NotAllowed("Only a name that nobody has claimed can be merged into another.")
        theirs = duplicate.entrants.all()
        if theirs.filter(night__entrants__member=into).exists():
            raise NotAllowed(f"{duplicate} and {into} played on the same night, so they are two.")
        # Results that an upload replaced may have both spellings, and must then keep them apart.
        replaced = duplicate.earlier_entrants.exclude(version__entrants__member=into)
        if not finished_too:
            theirs = theirs.exclude(pk__in=seasons.in_finished_seasons(duplicate))
            replaced = replaced.exclude(version__night__season__is_finished=True)
        theirs.update(member=into, was_guest=None)
        replaced.update(member=into)
        if duplicate.by_initials or into.by_initials:
            Member.objects.filter(pk__in=(duplicate.pk, into.pk)).update(by_initials=True)
        duplicate.claims.update(member=into)
        duplicate.other_spellings.update(merged_into=into)
        if duplicate.left_by_id and not (into.player_id or into.left_by_id):
            Member.objects.filter(pk=into.pk).update(left_by=duplicate.left_by_id)
        is_kept = duplicate.entrants.exists()
        if is_kept or duplicate.earlier_entrants.exists():
            kept = Member.objects.filter(pk=duplicate.pk)
            kept.update(removed=True, merged_into=into, left_by=None)
        else:
            duplicate.delete()
    return is_kept


def is_in_too_many(player: Player) -> bool:
    return memberships(player).count() >= CLUBS_PER_PLAYER


def _lock(player: Player) -> None:
    """So that they can't be deleted meanwhile, and leave a name behind."""
    if not player.lock_unless_deleted():
        raise NotAllowed("Your player has just been deleted. Please try again.")


def _make_sure_they_are_as_seen(member: Member, seen: str | None) -> None:
    if seen not in (None, member.as_seen):
        role = "an organiser" if member.is_organiser else "a member"
        facts = [
            "removed" if member.removed else role,
            "a guest" * member.is_guest,
            "with a phone or computer" if member.player_id else "just a name",
        ]
        raise NotAllowed(
            "Nothing was saved, as this member was changed after you opened the page. "
            f"They are now {member}: {', '.join(filter(None, facts))}."
        )


def _make_sure_of_room_for(player: Player) -> None:
    if is_in_too_many(player):
        raise NotAllowed(f"You can be in {CLUBS_PER_PLAYER} clubs. Leave one first.")


def make_sure_of_room_in(club: Club, more: int) -> None:
    if more and club.members.filter(removed=False).count() + more > MEMBERS_PER_CLUB:
        raise NotAllowed(f"A club holds {MEMBERS_PER_CLUB} members, and this would pass that.")
