import pytest
from django.test import Client

from accounts_anon.models import Player
from competitions.clubs import members, talk
from competitions.limits import CLUBS_PER_PLAYER, MEMBERS_PER_CLUB, REMARKS_PER_MEMBER
from competitions.models import Club, ClubRemark, Member
from games.gamelog.errors import NotAllowed
from games.housekeeping import clean_up
from games.signals import each_minute
from tests.support.clubs import Evening, club_of
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db


def join(club, name, client=None, **more):
    club.refresh_from_db()
    return (client or Client()).post(f"/clubs/join/{club.invitation}", {"called": name} | more)


def change(organiser, member, do, **fields):
    client = client_of(organiser.player)
    return client.post(f"{member.get_absolute_url()}/change", {"do": do} | fields, follow=True)


def test_anyone_starts_a_club_once_however_often_they_press(client):
    client.get("/clubs")
    fields = {"name": " The  Peggers", "called": "Ann", "at_the_table": "on"}
    assert client.post("/clubs", fields).url == client.post("/clubs", fields).url
    assert Club.objects.get().name == "The Peggers"
    assert Player.objects.get().name == "Ann"
    assert "The Peggers" in client.get("/friends").text


def test_thirty_join_and_check_in_from_one_address_and_keep_their_table_names():
    evening = Evening(1, start=False)
    for number in range(30):
        client = Client()
        assert join(evening.club, f"Member {number}", client).url == evening.url
        assert client.post(f"{evening.url}/attend").status_code == 302
        assert client.post(f"/clubs/{evening.club.pk}/talk", {"words": "Hi"}).status_code == 200
    assert len(evening.sheet.present) == 31
    assert not Player.objects.filter(name__startswith="Member").exists()


def test_a_removed_member_stays_out_until_let_back_and_an_old_link_lets_nobody_in():
    organiser, member = club_of(2)
    club, old = member.club, f"/clubs/join/{member.club.invitation}"
    change(organiser, member, "remove")
    assert "You were removed" in join(club, "Other", client_of(member.player)).text
    client_of(organiser.player).post(f"/clubs/{club.pk}/settings", {"do": "replace-link"})
    assert Client().post(old, {"called": "C"}).status_code == 404
    change(organiser, member, "let-back")
    assert client_of(member.player).get(club.get_absolute_url()).status_code == 200


def test_a_club_always_has_an_organiser():
    organiser, member = club_of(2)
    for do in ("save", "free", "remove"):
        assert "needs an organiser" in change(organiser, organiser, do, name="A").text
    change(organiser, member, "save", name="B", is_organiser="on")
    client_of(organiser.player).post(f"/clubs/{member.club_id}/leave")
    assert list(Member.objects.filter(is_organiser=True)) == [member]


def test_a_club_is_deleted_only_by_its_name():
    evening = Evening(2, "here")
    for name, left in (("Tuesday", 1), ("tuesday peggers", 0)):
        fields = {"do": "delete", "name": name}
        client_of(evening.organiser.player).post(f"/clubs/{evening.club.pk}/settings", fields)
        assert Club.objects.count() == left


def test_a_member_who_never_plays_here_is_not_cleaned_up(clock):
    club_of(2)
    clock.jump(days=400)
    clean_up()
    assert Player.objects.count() == 2


def test_the_limits_on_members_and_clubs_refuse_with_the_cause_and_store_nothing():
    [organiser] = club_of(1)
    with pytest.raises(NotAllowed, match="holds 200"):
        members.add_names(organiser.club, [f"N{n}" for n in range(MEMBERS_PER_CLUB)])
    assert Member.objects.count() == 1
    for number in range(1, CLUBS_PER_PLAYER):
        members.start_club(f"Club {number}", organiser.player, "A")
    assert (
        "You can be in 20"
        in client_of(organiser.player).post("/clubs", {"name": "X", "called": "A"}).text
    )


@pytest.mark.parametrize("name", ["", " ", "Bye", "Computer", "a\0b", "x" * 61])
def test_a_name_that_would_confuse_is_refused(name):
    assert join(club_of(1)[0].club, name).status_code == 422


def test_names_and_talk_are_text_on_every_page():
    evening = Evening(2, rounds=1)
    members.change(evening.members[1], name="<i>B</i>")
    Club.objects.update(name="<i>C</i>")
    talk.say(evening.members[1], "<i>Hi</i>")
    for tail in (
        "",
        "/games",
        "/pairings",
        "/scorecards",
        "/screen",
        f"/games/{evening.sheet.games[0].pk}",
    ):
        page = evening.page(tail=tail)
        assert "&lt;i&gt;B" in page
        assert "<i>" not in page


def test_talk_is_limited_mutable_and_kept_for_30_days(clock):
    organiser, member = club_of(2)
    address = f"/clubs/{member.club_id}/talk"
    answers = [
        client_of(member.player).post(address, {"words": "Hello"}).status_code
        for _ in range(REMARKS_PER_MEMBER.amount + 1)
    ]
    assert answers == [200] * REMARKS_PER_MEMBER.amount + [422]
    assert "Hello" in client_of(organiser.player).get(address).text
    Player.objects.update(muted=True)
    assert "Hello" not in client_of(organiser.player).get(address).text
    clock.jump(days=31)
    each_minute.send(None)
    assert not ClubRemark.objects.exists()


def test_removing_someone_replaces_the_link_unless_the_box_is_cleared():
    organiser, member = club_of(2)
    page = client_of(organiser.player).get(f"{member.get_absolute_url()}/change").text
    assert 'name="new_link" checked' in page
    change(organiser, member, "remove", new_link="on")
    assert Client().get(f"/clubs/join/{organiser.club.invitation}").status_code == 404
