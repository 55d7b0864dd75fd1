"""Two people at once, or one with a page that is out of date. One is taken, and the other told."""

from datetime import date
from itertools import count

import pytest
from django.db import connection
from django.test import Client

from accounts_anon.models import Player
from competitions.clubs import members, talk
from competitions.models import Claim, Club, ClubRemark, Entrant, Member, Night, Pairing
from competitions.nights import attendance
from records.deleting import delete_player
from tests.support.clubs import Evening, OpenPage, club_of, past_night
from tests.support.factories import PlayerFactory
from tests.support.races import at_once
from tests.support.stored_games import client_of

pytestmark = pytest.mark.django_db(transaction=True)


def in_turn(*actions):
    return [action() for action in actions]


either_way = pytest.mark.parametrize("run", [at_once, in_turn])


def two_organisers(people=2, **choices):
    evening = Evening(people, **choices)
    members.change(evening.members[1], is_organiser=True)
    return evening, *evening.members[:2]


def told(answers, words):
    return sorted(words in each.text for each in answers)


@either_way
def test_merging_both_ways_leaves_one_name_with_all_the_results(run):
    evening, one, other = two_organisers(start=False)
    for month, name in ((2, "X"), (3, "Y")):
        past_night(evening.club, date(2026, month, 1), [(name, "A", 5)])
    x, y = Member.objects.filter(name__in="XY").order_by("name")
    xs, ys = (
        OpenPage(one, f"/clubs/members/{x.pk}/change"),
        OpenPage(other, f"/clubs/members/{y.pk}/change"),
    )
    answers = run(
        lambda: xs.send("merge", do="merge", into=y.pk),
        lambda: ys.send("merge", do="merge", into=x.pk),
    )
    assert told(answers, "has just been merged") == [False, True]
    assert Member.objects.get(name__in="XY").entrants.count() == 2


@either_way
def test_merging_a_name_into_two_others_takes_one(run):
    evening, *both = two_organisers(start=False)
    [x] = members.add_names(evening.club, ["X"])
    pages = {each: OpenPage(each, f"/clubs/members/{x.pk}/change") for each in both}
    answers = run(*(lambda e=e: pages[e].send("merge", do="merge", into=e.pk) for e in both))
    assert told(answers, "has just been merged") == [False, True]


@pytest.mark.parametrize("again", range(4))
def test_merging_during_check_in_ends_with_one_name_and_no_error(again):
    evening, one, other = two_organisers(start=False)
    x, y = members.add_names(evening.club, ["X", "Y"])
    page = OpenPage(one, f"/clubs/members/{x.pk}/change")
    _, checking_in = answers = at_once(
        lambda: page.send("merge", do="merge", into=y.pk),
        lambda: evening.post(other, "/roll-call", **{"in": x.pk}),
    )
    assert [each.status_code for each in answers] == [200, 200]
    assert not Member.objects.filter(name="X").exists()
    assert Entrant.objects.filter(member=y).exists() != ("just been merged" in checking_in.text)


@either_way
def test_of_two_corrections_one_is_taken_and_the_other_shown_it(run):
    evening, *both = two_organisers(rounds=2)
    evening.enter(game := evening.sheet.games[0], spread=5)
    pages = [OpenPage(each, game.get_absolute_url()) for each in both]
    answers = run(*(lambda n=n: pages[n].send("winner", winner=1, spread=20 + n) for n in (0, 1)))
    taken = Pairing.objects.get(pk=game.pk).spread - 20
    refused = answers[1 - taken]
    assert (answers[taken].status_code, refused.status_code) == (200, 422)
    assert f"{both[taken]} changed this game" in refused.text
    assert f"won by {20 + taken}" in refused.text
    assert f'value="{21 - taken}"' in refused.text


def test_a_correction_is_not_taken_back_by_someone_who_has_not_seen_it():
    evening, one, other = two_organisers(rounds=2)
    evening.enter(game := evening.sheet.games[0], spread=5)
    page = OpenPage(one, game.get_absolute_url())
    evening.enter(game, by=other, spread=6)
    assert "B changed this game" in page.send("unplayed", unplayed="").text
    assert evening.sheet.games[0].spread == 6


@either_way
def test_of_two_changes_to_a_member_one_is_taken(run):
    evening, *both = two_organisers(3, start=False)
    member = evening.members[2]
    one, other = (OpenPage(each, f"{member.get_absolute_url()}/change") for each in both)
    answers = run(
        lambda: one.send("save", name="Cecil"), lambda: other.send("save", name="C", is_guest="on")
    )
    member.refresh_from_db()
    assert (member.name, member.is_guest) in (("Cecil", False), ("C", True))
    assert told(answers, f"They are now {member}") == [False, True]


@either_way
@pytest.mark.parametrize("do", ["rename", "replace-link"])
def test_of_two_changes_to_a_club_one_is_taken(run, do):
    evening, *both = two_organisers(start=False)
    pages = {each: OpenPage(each, f"/clubs/{evening.club.pk}/settings") for each in both}
    answers = run(*(lambda e=e: pages[e].send(do, name=f"New {e}") for e in both))
    assert told(answers, "has just been") == [False, True]


@either_way
def test_of_two_different_nights_one_is_set_up(run):
    organiser = club_of(1)[0]
    pages = [OpenPage(organiser, f"/clubs/{organiser.club_id}/new-night") for _ in range(2)]
    fields = {"date": "2026-01-06", "where": "boards", "rules": "standard", "best_of": 3}
    answers = run(*(lambda n=n: pages[n].send("where", rounds=5 + n, **fields) for n in (0, 1)))
    assert told(answers, "so yours was not") == [False, True]
    assert Night.objects.count() == 1


def test_a_night_that_has_started_is_not_deleted_from_a_page_drawn_before():
    evening = Evening(2, start=False)
    page = OpenPage(evening.organiser, f"{evening.url}/run")
    evening.run("start")
    assert "the night has moved on" in page.send("delete", sure="on").text
    assert Night.objects.exists()


def test_two_organisers_who_remove_each_other_leave_one():
    _, one, other = two_organisers(start=False)
    pages = (
        OpenPage(one, f"/clubs/members/{other.pk}/change"),
        OpenPage(other, f"/clubs/members/{one.pk}/change"),
    )
    at_once(*(lambda page=page: page.send("remove", do="remove") for page in pages))
    assert Member.objects.filter(is_organiser=True, removed=False).count() == 1


def deleting(club):
    return lambda: members.delete_club(Club.objects.get(pk=club.pk), club.name)


def requests_of(evening):
    club, client = evening.club, client_of(evening.organiser.player)
    game, link = evening.sheet.games[0], f"/clubs/join/{club.invitation}"
    return {
        "join": lambda: Client().post(link, {"called": "New"}),
        "claim": lambda: Client().post(link, {"called": "B"}),
        "talk": lambda: client.post(f"/clubs/{club.pk}/talk", {"words": "Hello"}),
        "result": lambda: client.post(game.get_absolute_url(), {"winner": 0, "spread": 5}),
        "leave": lambda: client_of(evening.late[0].player).post(f"/clubs/{club.pk}/leave"),
        "club": lambda: client.get(club.get_absolute_url()),
        "night": lambda: client.get(evening.url),
        "season": lambda: client.get(evening.night.season.get_absolute_url()),
        "member": lambda: client.get(evening.members[1].get_absolute_url()),
    }


REQUESTS = ["join", "claim", "talk", "result", "leave", "club", "night", "season", "member"]


@pytest.mark.parametrize("name", REQUESTS)
def test_a_club_can_be_deleted_at_the_moment_of_any_request(name):
    evening = Evening(2, late=1, rounds=1)
    deleted, answer = at_once(deleting(evening.club), requests_of(evening)[name])
    assert deleted is None
    assert answer.status_code in (200, 302, 404)
    assert not Member.objects.exists()


@pytest.mark.parametrize("name", REQUESTS)
def test_a_club_can_be_deleted_between_any_two_queries_of_a_request(name):
    for skipped in count():
        evening, gaps = Evening(2, late=1, rounds=1), count()
        request, done = requests_of(evening)[name], []

        def delete_first(execute, *query, at=skipped, gaps=gaps, club=evening.club, done=done):
            if not connection.in_atomic_block and next(gaps) == at:
                done += at_once(deleting(club))
            return execute(*query)

        with connection.execute_wrapper(delete_first):
            assert request().status_code in (200, 302, 404)
        if not done:
            break
        assert done == [None]
    assert skipped > 2


@pytest.mark.parametrize("again", range(3))
def test_a_player_is_deleted_whole_while_one_of_their_clubs_is(again):
    _, member = club_of(2)
    elsewhere = members.join(club_of(1, "Others")[0].club, member.player, "Zed")
    talk.say(elsewhere, "Forget me")
    assert at_once(deleting(member.club), lambda: delete_player(member.player)) == [None, None]
    assert Player.objects.get(pk=member.player_id).deleted
    assert not Member.objects.filter(name="Zed").exists()
    assert not ClubRemark.objects.exists()


@pytest.mark.parametrize("name", ["New", "A"])
def test_joining_as_ones_player_is_deleted_leaves_nothing(name):
    club, player = club_of(1)[0].club, PlayerFactory()
    at_once(lambda: members.join(club, player, name), lambda: delete_player(player))
    assert Member.objects.count() == 1
    assert not Claim.objects.exists()


def test_two_who_choose_one_partner_at_once_make_one_pair():
    evening = Evening(0, late=3, rules="partners", start=False)
    for member in evening.late:
        attendance.check_in(evening.night, member)
    wanted, *two = evening.sheet.entrants
    answers = at_once(
        *(lambda e=e: evening.post(e.member, "/pairs", one=e.pk, other=wanted.pk) for e in two)
    )
    assert told(answers, "just found a partner") == [False, True]
    assert len(evening.sheet.entrants) == 2
