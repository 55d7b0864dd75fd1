import pytest

from competitions.models import Pairing, Stage
from competitions.nights import luck
from competitions.ranking import Totals
from games.engine.draws import sha256
from games.gamelog.entries import Act, Entry, Why
from games.models import Game, Review
from games.store import reviews
from ratings.models import LedgerRow
from table import talk
from tests.support.clubs import Evening, resign
from tests.support.live import Live
from tests.support.races import at_once
from tests.support.slow import subscribe, told
from tests.support.stored_games import client_of, open_seeds, play_until, state_of, submit

pytestmark = pytest.mark.django_db


def here(people, **choices):
    return Evening(people, "here", **{"rated": True} | choices)


def test_a_game_starts_as_soon_as_both_are_free_and_next_game_leads_to_it():
    evening = here(6, rounds=3)
    first, *others = evening.running
    game, member = resign(first), first.first.member
    assert evening.running == others
    assert f'href="/g/{game.id}/next">Next game' in Live(game).page(0)
    assert client_of(member.player).get(f"/g/{game.id}/next").url == evening.url
    assert "Watch their game" in evening.page(member)

    coming = evening.next_of(member)
    resign(next(each for each in others if {*each.sides} & {*coming.sides}))
    address = evening.next_of(member).game.get_absolute_url()
    assert client_of(member.player).get(f"/g/{game.id}/next").url == address
    assert address in client_of(member.player).get(f"/g/{others[0].game_id}/calling").text


def test_a_game_played_out_counts_with_its_spread_and_is_reviewed_for_the_night():
    evening = here(2, rounds=1, rules="short")
    [pairing] = evening.running
    state = state_of(play_until(open_seeds(pairing.game), "over"))
    winner, low = state.result.winner, min(state.scores)
    points = 3 if low <= 30 else 2
    assert evening.table[str(pairing.sides[winner])] == Totals(points, 1, 61 - low, 61 - low)
    assert evening.stage is Stage.OVER

    assert "None is ready yet" in evening.page(tail="/luck")
    assert pairing.game.review.when == Review.When.AT_ONCE
    reviews.complete(pairing.game_id)
    best, other = luck.evenings(evening.sheet)
    assert best.cards == pytest.approx(-other.cards)
    assert 0 < best.given_away < other.given_away
    assert f"{best.entrant}</bdi></b> played best" in evening.page(tail="/luck")


def test_a_game_resigned_from_ahead_is_lost_by_one():
    evening = here(2, rounds=1)
    [pairing] = evening.running
    game = play_until(open_seeds(pairing.game), "show")
    scores = state_of(game).scores
    submit(game, Entry(Act.RESIGN, leader := scores.index(max(scores))))
    assert evening.table[str(pairing.sides[1 - leader])] == Totals(2, 1, 1, 1)


def test_the_computer_takes_the_spare_chair_unrated_and_has_no_place():
    evening = here(3, rounds=1)
    assert [each.game.rated for each in evening.running] == [True, False]
    assert evening.running[1].game.seats.get(index=1).level == "hard"
    evening.play_out()
    assert len(evening.table) == 3
    assert sorted(each.wins for each in evening.table.values()) == [0, 0, 1]
    assert LedgerRow.objects.count() == 2


def test_an_organiser_can_turn_rating_off():
    evening = here(2, rounds=1, rated=False)
    game = resign(evening.running[0])
    assert "Unrated, as the organiser chose." in Live(game).page(0)


@pytest.mark.parametrize("stays", [0, 1])
def test_the_computer_sits_in_for_someone_who_does_not_come(clock, stays):
    evening = here(2, rounds=2)
    [pairing] = evening.running
    present, missing = pairing.sides[stays], pairing.sides[1 - stays]
    subscribe(missing.member.player)
    live = Live(pairing.game)
    live.arrive(stays)
    live.ask(Act.COMMIT, stays, "0" * 64)
    clock.run(minutes=3, seconds=1)
    [again] = evening.running
    assert again == pairing
    assert again.players == [present]
    assert "marked as having left" in evening.page(missing.member)

    evening.post(missing.member, "/attend")
    resign(again)
    assert evening.table[str(present)].spread == -1
    assert evening.table[str(missing)] == Totals()
    assert len(evening.running[0].players) == 2
    clock.run(seconds=11)
    assert [each["title"] for each in told(missing.member.player)] == ["Your next game is ready"]


def test_whoever_sits_down_at_once_is_not_called(clock):
    evening = here(2, start=False)
    subscribe(player := evening.members[1].player)
    evening.run("start")
    Live(evening.running[0].game).seated()
    clock.run(minutes=1)
    assert [each["title"] for each in told(player)] == ["Your club night is starting"]


def test_a_game_taken_is_a_win_and_nobody_waits_for_the_absent_again(clock):
    evening = here(2, rounds=2)
    [pairing] = evening.running
    live = Live(pairing.game).seated().dealt()
    live.leave(1)
    clock.jump(121)
    live.ask(Act.TAKE, 0)
    assert evening.table[str(pairing.first)].game_points == 2
    assert evening.running[0].players == [pairing.first]


def test_walking_away_from_the_computer_is_a_loss(clock):
    evening = here(3, rounds=1)
    real, spare = evening.running
    resign(real)
    open_seeds(spare.game)
    clock.run(minutes=6)
    assert evening.table[str(spare.first)].spread < 0
    assert evening.stage is Stage.OVER


def test_a_night_that_everyone_drops_out_of_waits_for_them(clock):
    evening = here(4, rounds=2)
    clock.run(minutes=4)
    assert evening.running == []
    assert evening.stage is Stage.ROUNDS
    evening.run("hold")
    for member in evening.members:
        evening.post(member, "/attend")
    assert evening.running == []
    evening.run("go-on")
    assert [len(each.players) for each in evening.running] == [2, 2]
    assert len(evening.sheet.games) == 4


def test_leaving_early_frees_an_opponent_who_is_waiting_for_the_deal():
    evening = here(2, rounds=1)
    [pairing] = evening.running
    evening.post(pairing.first.member, "/attend", leave="")
    assert evening.running[0].players == [pairing.second]
    assert evening.running[0].game != pairing.game


def test_a_name_that_is_freed_for_a_new_phone_keeps_nobody_waiting_at_the_old_seat():
    evening = here(2, rounds=2)
    address = evening.members[1].get_absolute_url() + "/change"
    client_of(evening.organiser.player).post(address, {"do": "free"})
    [pairing] = evening.running
    assert list(map(str, pairing.players)) == ["A"]
    assert pairing.game.seats.get(index=1).level == "hard"


def test_a_late_arrival_plays_the_computer_and_then_everyone_else():
    evening = here(4, late=1, rounds=3)
    evening.post(late := evening.late[0], "/attend")
    assert evening.next_of(late).game.seats.get(index=1).level == "hard"
    evening.play_out()
    theirs = [each for each in evening.sheet.games if late.name in map(str, each.sides)]
    assert [bool(each.second) for each in theirs] == [False, True, True]
    assert evening.stage is Stage.OVER


def test_a_name_with_no_device_cannot_be_checked_in():
    evening = here(2, start=False)
    assert (
        "must first open the club’s link"
        in evening.post(evening.organiser, "/roll-call", names="Zed").text
    )


def test_a_seed_left_on_another_device_costs_nobody_their_place():
    evening = here(2, rounds=1)
    live = Live(evening.running[0].game)
    for seat in (0, 1):
        live.ask(Act.COMMIT, seat, sha256(f"seed-number-{seat}-of-two"))
    live.ask(Act.OPEN, 0, "seed-number-0-of-two")
    live.ask(Act.ABORT, 1, Why.AFRESH)
    assert evening.running[0].game == Game.objects.get(afresh_for=1)
    evening.play_out()
    assert evening.stage is Stage.OVER


def test_an_organisers_result_stands_whatever_the_game_goes_on_to():
    evening = here(2, rounds=1)
    [pairing] = evening.running
    evening.enter(pairing, winner=1, spread=9)
    resign(pairing)
    assert evening.table[str(pairing.second)] == Totals(2, 1, 9, 9)


def test_a_playoff_is_a_match_that_says_when_it_passes_the_days_rated_games(clock):
    evening = here(2, rounds=4, best_of=3)
    evening.play_out()
    assert "Only five games a day" in evening.page()
    evening.run("playoffs")
    rated = []
    for loser in (0, 1, 0):
        [tie] = evening.running
        rated.append('id="rated">Rated' in Live(tie.game).page(0))
        game = resign(tie, loser)
    assert rated == [True, False, False]
    assert state_of(game).hands[0].state.dealer == 1
    assert f"{tie.second} won 2–1" in evening.page(tail="/games")
    assert "Your games" not in Live(game).lobby(0)
    assert evening.stage is Stage.OVER


def test_talk_at_one_table_is_not_heard_at_the_next():
    evening = here(4, rounds=2)
    first = evening.running[0]
    talk.say(first.game_id, 0, "Between us")
    assert "Between us" in Live(first.game).page(1)
    for pairing in evening.running:
        resign(pairing)
    assert not any("Between us" in Live(e.game).page(n) for e in evening.running for n in (0, 1))


@pytest.mark.django_db(transaction=True)
def test_games_that_end_at_the_same_moment_start_each_next_one_once():
    evening = here(4, rounds=2)
    games = [open_seeds(each.game) for each in evening.running]
    done = at_once(*(lambda game=game: submit(game, Entry(Act.RESIGN, 0)) for game in games))
    assert done == [None, None]
    assert Game.objects.count() == Pairing.objects.exclude(game=None).count() == 4
