import re

import pytest
from django.test import Client

from competitions.clubs import members
from competitions.limits import JOINS_PER_CLUB_AND_ADDRESS, MEMBERS_PER_CLUB
from competitions.models import Claim, Member
from records.deleting import delete_player
from tests.support.clubs import Evening, OpenPage, club_of
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db

POLLING = {"HX-Request": "true"}


def link(club):
    club.refresh_from_db()
    return f"/clubs/join/{club.invitation}"


def join(club, name, client):
    return client.post(link(club), {"called": name}, follow=True)


def answer(organiser, **fields):
    return OpenPage(organiser, organiser.club.get_absolute_url()).send("agree", **fields)


@pytest.fixture
def evening():
    """With a member who is just a name."""
    evening = Evening(1, start=False, rounds=1)
    evening.post(evening.organiser, "/roll-call", names="Pat O’Neil, pat o'neil\n")
    evening.run("start")
    return evening


def test_a_claim_opens_nothing_until_an_organiser_agrees(evening):
    club, client = evening.club, client_of(player := PlayerFactory())
    waiting = join(club, "PAT O'NEIL", client).text
    number = Claim.objects.get().pk
    assert f"number {number}" in waiting
    assert f"Number {number} says they are <b><bdi>Pat O’Neil" in evening.page()
    assert client.get(evening.url).status_code == 404
    assert client.get(link(club), headers=POLLING)["HX-Reswap"] == "none"

    answer(evening.organiser, agree="on")
    assert client.get(link(club), headers=POLLING)["HX-Redirect"] == evening.url
    assert evening.sheet.entrants[1].member.player == player
    assert not Claim.objects.exists()


def test_a_refused_claimant_is_told(evening):
    join(evening.club, "Pat O’Neil", client := Client())
    answer(evening.organiser)
    assert client.get(link(evening.club), headers=POLLING)["HX-Refresh"] == "true"
    assert "You weren’t given that name" in client.get(link(evening.club)).text
    assert Member.objects.get(name="Pat O’Neil").player is None


def test_a_claimant_who_deletes_their_player_erases_nobody(evening):
    join(evening.club, "Pat O’Neil", client_of(player := PlayerFactory()))
    delete_player(player)
    assert "Pat O’Neil" in evening.table
    assert not Claim.objects.exists()


def test_the_link_shows_no_name_and_answers_alike_for_every_one_that_is_taken():
    organiser, held, removed = club_of(3)
    club = organiser.club
    members.change(held, name="Holder")
    members.change(removed, name="Outcast", removed=True)
    members.add_names(club, ["Phoneless"])
    pages = [join(club, name, Client()).text for name in ("holder", "outcast", "phoneless")]
    for page in (Client().get(link(club)).text, *pages):
        assert not re.search("Holder|Outcast|Phoneless", page, re.IGNORECASE)
    assert len({re.sub(r'number \d+|value="\w{64}"', "", page) for page in pages}) == 1


def test_guessing_at_names_is_soon_stopped_and_leaves_one_request():
    [organiser], client = club_of(1), Client()
    names = [each.name for each in members.add_names(organiser.club, [f"N{n}" for n in range(40)])]
    answers = [join(organiser.club, name, client).status_code for name in names]
    assert answers == [200] * 30 + [429] * 10
    assert Claim.objects.count() == 1


def test_someone_else_of_the_same_name_adds_an_initial_and_is_in(evening):
    join(evening.club, "Pat O’Neil", client := Client())
    assert "Are you playing?" in join(evening.club, "Pat J O’Neil", client).text
    assert not Claim.objects.exists()


def test_a_new_phone_takes_the_name_from_the_old_but_not_the_running_of_the_club():
    organiser, other = club_of(2)
    members.change(other, is_organiser=True)
    old = client_of(other.player)
    join(other.club, "b", new := Client())
    answer(organiser, agree="on")
    address = other.club.get_absolute_url()
    assert [each.get(address).status_code for each in (old, new)] == [404, 200]
    assert new.get(f"{address}/settings").status_code == 403


def test_an_organiser_who_grants_their_own_name_runs_the_club_from_the_new_phone():
    [organiser] = club_of(1)
    join(organiser.club, "A", new := Client())
    assert "You now run Tuesday Peggers from your other" in answer(organiser, agree="on").text
    assert new.get(f"/clubs/{organiser.club_id}/settings").status_code == 200


def test_a_new_link_turns_away_whoever_was_waiting(evening):
    join(evening.club, "Pat O’Neil", Client())
    page = OpenPage(evening.organiser, evening.url)
    members.replace_link(evening.club)
    assert "answered or withdrawn" in page.send("agree", agree="on").text


def test_one_address_cannot_fill_a_club():
    club = club_of(1)[0].club
    for number in range(JOINS_PER_CLUB_AND_ADDRESS.amount + 1):
        last = client_of(PlayerFactory()).post(link(club), {"called": f"N{number}"})
    assert last.status_code == 429
    assert club.members.count() < MEMBERS_PER_CLUB


def act(admin_client, model, action, row):
    fields = {"action": action, "_selected_action": row.pk}
    return admin_client.post(f"/admin/competitions/{model}/", fields, follow=True).text


def test_an_operator_makes_a_member_an_organiser(admin_client):
    _, member = club_of(2)
    [name] = members.add_names(member.club, ["Phoneless"])
    assert "must first open" in act(admin_client, "member", "appoint", name)
    act(admin_client, "member", "appoint", member)
    assert client_of(member.player).get(f"/clubs/{member.club_id}/settings").status_code == 200


def test_an_operator_lets_a_locked_out_organiser_back_in(admin_client):
    club = club_of(1)[0].club
    [address] = re.findall(r"/clubs/join/\w+", act(admin_client, "club", "replace_link", club))
    (client := Client()).post(address, {"called": "A"})
    act(admin_client, "claim", "appoint", Claim.objects.get())
    assert client.get(f"/clubs/{club.pk}/settings").status_code == 200


def test_making_a_club_leads_to_a_recovery_key(client):
    page = client.post("/clubs", {"name": "Peggers", "called": "Ann"}, follow=True).text
    assert page.index('action="/me/key"') < page.index("Invite people")


def test_of_two_claims_to_one_name_only_one_is_granted(evening):
    players = [PlayerFactory(), PlayerFactory()]
    first, second = (members.join(evening.club, each, "Pat O’Neil") for each in players)
    page = OpenPage(evening.organiser, evening.url)
    page.send("agree", agree="on", number=first.pk)
    assert "has just been answered" in page.send("agree", agree="on", number=second.pk).text
    assert Member.objects.get(name="Pat O’Neil").player == players[0]
