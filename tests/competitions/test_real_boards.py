from collections import Counter

import pytest

from competitions.models import Night, Pairing, Stage
from competitions.nights import nights, results
from competitions.ranking import Totals, total
from tests.support.clubs import Evening
from tests.support.races import at_once
from tests.support.slow import subscribe, told

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    """A night, one of its games that the organiser isn't in, and that game's two members."""
    evening = Evening(4, rounds=3)
    pairing = next(e for e in evening.sheet.games if "A" not in map(str, e.sides))
    return evening, pairing, pairing.first.member, pairing.second.member


def test_seven_each_meet_everyone_and_have_the_spare_chair_once():
    evening = Evening(7, rounds=7)
    evening.play_out()
    assert evening.stage is Stage.OVER
    assert set(Counter(frozenset(each.sides) for each in evening.sheet.games).values()) == {1}
    assert total(evening.table.values()) == Totals(56, 28, spread=70, plus=280)


def test_a_result_counts_once_the_other_player_confirms_it(game):
    evening, pairing, winner, loser = game
    for _ in range(2):
        evening.enter(pairing, by=winner, losers_score=90)
    assert evening.table[winner.name] == Totals()
    assert f"{winner} won by 31, a skunk, to be confirmed" in evening.page(loser)
    evening.enter(pairing, by=loser, spread=31)
    assert evening.table[winner.name] == Totals(3, 1, 31, 31)
    assert evening.table[loser.name] == Totals(0, 0, -31, 0)


def test_another_result_takes_the_place_of_one_that_is_unconfirmed(game):
    evening, pairing, one, other = game
    evening.enter(pairing, by=one, spread=5)
    evening.enter(pairing, by=other, spread=6)
    assert evening.table[one.name] == Totals()
    evening.enter(pairing, spread=6)
    assert evening.table[one.name].spread == 6
    assert "Corrected" not in evening.page(one, "/games")


def test_only_an_organiser_corrects_a_result_and_members_see_that(game):
    evening, pairing, one, other = game
    evening.enter(pairing, spread=5)
    assert "That result stands" in evening.enter(pairing, by=other, winner=1).text
    evening.enter(pairing, winner=1, spread=40, given_up="on")
    assert evening.table[other.name] == Totals(2, 1, 40, 40)
    assert "Corrected" in evening.page(one, "/games")
    evening.enter(pairing, winner="nobody")
    assert evening.table[other.name] == Totals()
    evening.enter(pairing, by=one, unplayed="")
    assert Pairing.objects.get(pk=pairing.pk).settled


def test_a_stale_confirmation_changes_nothing(game):
    evening, pairing, one, other = game
    for member in (other, one):
        evening.enter(pairing, by=member, winner=1, spread=5)
    assert "just been changed" in evening.enter(pairing, spread=5, confirms="on").text
    assert evening.table[other.name].wins == 1


def test_when_one_of_seven_leaves_the_other_six_all_play_every_later_round():
    evening = Evening(7, rounds=9)
    evening.post(evening.members[3], "/attend", leave="")
    later = [each for each in evening.sheet.games if each.round > 1]
    assert [len(each.players) for each in later] == [2] * 3 * 8
    evening.play_out()
    assert "D" not in evening.table


def test_coming_straight_back_undoes_the_win_that_leaving_gave_away():
    evening = Evening(6, rounds=3)
    done, mine, *_ = evening.sheet.games
    evening.enter(done)
    evening.post(mine.first.member, "/attend", leave="")
    assert evening.table[str(mine.second)].wins == 1
    evening.post(mine.first.member, "/attend")
    assert evening.next_of(mine.first.member) == mine
    assert evening.table[str(mine.second)].wins == 0


def test_a_night_is_deleted_only_by_an_organiser_who_is_sure():
    evening = Evening(2)
    for fields, left in (({}, 9), ({"sure": "on"}, 0)):
        evening.run("delete", **fields)
        assert Pairing.objects.count() == left


def test_a_result_that_is_taken_back_opens_its_night_again_beside_another():
    evening = Evening(2, rounds=1)
    evening.play_out()
    nights.open_night(evening.club, Night(date=evening.night.date, where="boards"))
    evening.enter(evening.sheet.games[0], unplayed="")
    assert [each.stage for each in nights.still_open(evening.club)] == ["rounds", "check-in"]


def test_nobody_enters_a_game_that_is_not_theirs(game):
    evening, pairing, *playing = game
    [other] = set(evening.members) - {evening.organiser, *playing}
    assert "Only an organiser" in evening.enter(pairing, by=other).text
    assert not Pairing.objects.get(pk=pairing.pk).has_begun


def test_a_score_that_cannot_be_is_refused_with_the_cause(game):
    evening, pairing, one, _ = game
    for fields, cause in [
        ({"losers_score": 121}, "must be less than 121"),
        ({"spread": 122}, "can’t be more than 121"),
        ({"spread": 0}, "greater than or equal to 1"),
        ({"spread": "x"}, "whole number"),
        ({"spread": ""}, "Enter the loser’s score, or the spread"),
        ({"spread": 5, "losers_score": 100}, "a spread of 21, not 5"),
        ({"spread": 5, "winner": ""}, "Choose who won"),
        ({"spread": 5, "winner": "nobody"}, "Choose who won"),
    ]:
        assert cause in evening.enter(pairing, by=one, **fields).text
    assert not Pairing.objects.get(pk=pairing.pk).has_begun


def test_a_player_cannot_take_the_skunk_out_of_a_score(game):
    evening, pairing, one, other = game
    for member in (one, other):
        evening.enter(pairing, by=member, spread=40, given_up="on")
    assert evening.table[one.name].game_points == 3


@pytest.mark.django_db(transaction=True)
def test_two_who_enter_the_same_result_at_once_leave_one_result(game):
    evening, pairing, *playing = game
    score = results.Score(0, 12)
    done = at_once(*(lambda m=m: results.enter(pairing, m, score) for m in playing * 2))
    assert all(isinstance(each, Pairing) for each in done)
    assert total(evening.table.values()) == Totals(2, 1, 0, 12)
    assert not Pairing.objects.filter(corrected=True).exists()


@pytest.mark.django_db(transaction=True)
def test_a_double_tap_on_start_draws_once_and_tells_the_club_once():
    evening = Evening(4, start=False, rounds=3)
    subscribe(player := evening.members[1].player)
    assert at_once(*[lambda: nights.start(evening.night)] * 2) == [None, None]
    assert Pairing.objects.count() == 6
    assert [notice["title"] for notice in told(player)] == ["Your club night is starting"]


def test_a_late_arrival_takes_the_spare_chair_and_no_other_pairing_changes():
    evening = Evening(5, late=1, rounds=5)
    before = [(each.pk, each.first) for each in evening.sheet.games]
    evening.post(evening.late[0], "/attend")
    assert [(each.pk, each.first) for each in evening.sheet.games] == before
    assert all(each.second for each in evening.sheet.games)


def test_a_late_arrival_to_an_even_field_joins_from_the_next_round_with_no_free_win():
    evening = Evening(8, late=1, rounds=4)
    first_round = [each for each in evening.sheet.games if each.round == 1]
    evening.post(evening.late[0], "/attend")
    assert [each for each in evening.sheet.games if each.round == 1] == first_round
    assert evening.next_of(evening.late[0]).round == 2
    assert "changed from round 2" in evening.page()
    assert set(Counter(frozenset(each.sides) for each in evening.sheet.games).values()) == {1}


def test_two_late_arrivals_play_each_other_in_the_round_that_they_missed():
    evening = Evening(4, late=2, rounds=3)
    for member in evening.late:
        evening.post(member, "/attend")
    assert evening.next_of(evening.late[0]) == evening.next_of(evening.late[1])
    assert len(evening.sheet.games) == 9


def test_a_leavers_chair_is_a_win_by_ten_that_costs_them_nothing(game):
    evening, pairing, leaver, _ = game
    evening.enter(pairing, spread=7)
    evening.post(leaver, "/attend", leave="")
    evening.play_out()
    assert evening.stage is Stage.OVER
    assert evening.table[leaver.name] == Totals(2, 1, 7, 7)
    assert total(evening.table.values()).spread == 20


def test_an_organiser_can_enter_a_game_that_was_played_before_someone_left(game):
    evening, pairing, leaver, other = game
    evening.post(leaver, "/attend", leave="")
    evening.play_out()
    evening.enter(pairing, winner=1, spread=10)
    assert evening.table[leaver.name].spread == -10
    assert evening.table[other.name].wins >= 1


def test_a_night_can_be_cut_short_or_ended_with_what_it_has(game):
    evening, pairing, one, _ = game
    evening.enter(pairing)
    evening.enter(ahead := evening.sheet.games[-1])
    assert "Round 3 has begun" in evening.run("cut-short", last=1).text
    evening.enter(ahead, unplayed="")
    evening.run("cut-short", last=1)
    assert {each.round for each in evening.sheet.games} == {1}
    evening.run("end")
    assert evening.stage is Stage.OVER
    assert evening.table[one.name].wins == 1


def test_the_sheet_and_the_scorecards_have_every_game():
    evening = Evening(3, rounds=3)
    assert evening.page(tail="/pairings").count("Spare chair") == 3
    cards = evening.page(tail="/scorecards")
    assert cards.count("<caption>") == cards.count("+10") == 3


def test_one_player_is_no_night():
    evening = Evening(1, start=False)
    assert "at least two players" in evening.run("start").text


def test_playoffs_seed_the_top_quarter_and_follow_a_correction():
    evening = Evening(9, rounds=1, best_of=3)
    assert "once every round" in evening.run("playoffs").text
    for pairing in evening.sheet.games[:4]:
        evening.enter(pairing, spread=30 - pairing.board)
    top = [each.player for each in evening.sheet.standings[:3]]
    evening.run("playoffs")
    [semi] = evening.sheet.ties
    assert semi.sides == (top[1], top[2])
    evening.play_out()
    assert f"{top[0]}</bdi> won the playoffs" in evening.page()
    assert evening.table[str(top[0])].wins == 1

    evening.enter(semi, winner=1)
    assert evening.stage is Stage.PLAYOFFS
    assert evening.sheet.ties[1].sides == (top[0], top[2])
    evening.post(top[0].member, "/attend", leave="")
    assert f"{top[2]} won by a walkover" in evening.page(tail="/games")
    assert evening.stage is Stage.OVER


def test_correcting_a_round_seeds_the_playoffs_again_until_a_tie_has_a_result():
    evening = Evening(4, rounds=1, best_of=1)
    evening.play_out()
    evening.run("playoffs")
    game = evening.sheet.games[0]
    evening.enter(game, winner=1, spread=20)
    [final] = evening.sheet.ties
    assert final.first == game.second
    evening.enter(
        final, by=final.second.member if final.first.member.is_organiser else final.first.member
    )
    evening.enter(game, winner=0, spread=20)
    assert evening.sheet.ties == [final]


def test_ending_a_night_points_to_results_that_are_waiting(game):
    evening, pairing, one, _ = game
    evening.enter(pairing, by=one)
    assert "1 result is waiting to be confirmed" in evening.page(tail="/run")
