"""Arrivals and departures at real boards."""

import random
from collections import Counter

import pytest

from competitions.clubs import members
from competitions.models import Stage
from competitions.nights import attendance, results
from tests.support.clubs import Evening, OpenPage

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]


def draw_of(evening):
    return [(e.round, e.board, e.first, e.second, e.settled) for e in evening.sheet.games]


def round_of(evening, number):
    return [each for each in evening.sheet.games if each.round == number]


def unplayed(evening, number):
    return [e for e in round_of(evening, number) if len(e.players) == 2 and not e.has_begun]


def play(evening, pairings):
    for each in pairings:
        results.enter(each, evening.organiser, results.Score(0, 7))


def free_wins(evening, number):
    return [each.outcome.winner for each in round_of(evening, number) if each.is_a_gift]


def go(evening, member, how):
    if how == "leaves":
        attendance.check_out(evening.night, member)
    else:
        members.change(member, removed=True)


def come(evening, member):
    members.change(member, removed=False)
    attendance.check_in(evening.night, member)


@pytest.mark.parametrize("how", ["leaves", "is removed"])
@pytest.mark.parametrize("who", range(1, 7))
def test_when_one_of_seven_goes_between_rounds_nobody_sits_out(how, who):
    evening = Evening(7, rounds=4)
    play(evening, unplayed(evening, 1))
    go(evening, evening.members[who], how)
    for number in (2, 3, 4):
        assert [len(each.players) for each in round_of(evening, number)] == [2, 2, 2]


def test_a_late_arrival_takes_a_leavers_chair_and_no_other_game_changes():
    evening = Evening(6, late=1, rounds=5)
    play(evening, unplayed(evening, 1))
    before = {(e.round, e.board): {*map(str, e.sides)} for e in evening.sheet.games if e.round > 1}
    attendance.check_out(evening.night, evening.members[5])
    attendance.check_in(evening.night, evening.late[0])
    after = {(e.round, e.board): {*map(str, e.sides)} for e in evening.sheet.games if e.round > 1}
    assert after == {at: {name.replace("F", "G") for name in two} for at, two in before.items()}


def test_whoever_is_walked_out_on_plays_the_one_in_the_spare_chair():
    evening = Evening(7, rounds=3)
    done, abandoned, other, spare = round_of(evening, 1)
    play(evening, [done])
    attendance.check_out(evening.night, abandoned.first.member)
    assert free_wins(evening, 1) == []
    assert [{*e.sides} for e in unplayed(evening, 1)] == [
        {abandoned.second, spare.first},
        {*other.sides},
    ]


def change_the_field(evening, chance):
    there = [each.member for each in evening.sheet.present]
    away = [each for each in evening.members if each not in there]
    may_go = [each for each in there if each != evening.organiser]
    if away and (len(there) < 3 or chance.random() < 0.5):
        come(evening, chance.choice(away))
    elif len(there) > 2:
        go(evening, chance.choice(may_go), chance.choice(["leaves", "is removed"]))


def assert_the_rounds_to_come_are_fair(evening, first):
    sheet = evening.sheet
    turns = Counter(each.outcome.winner for each in sheet.games if each.is_a_gift)
    for number in range(first, sheet.night.rounds + 1):
        games = [each for each in sheet.games if each.round == number]
        seated = Counter(player for each in games for player in each.players)
        assert set(seated.values()) == {1}
        assert len({each.board for each in games}) == len(games)
        # A lone latecomer breaks up no game that may be under way.
        assert len(sheet.present) - len(seated) <= (number == first)
        spare = [each.players[0] for each in games if len(each.players) == 1]
        assert len(spare) == len(seated) % 2
        for holder in spare:
            assert turns[holder] == min(turns[each] for each in sheet.present)
            turns[holder] += 1


@pytest.mark.parametrize("seed", range(12))
def test_spare_chairs_stay_within_one_of_each_other_whoever_comes_and_goes(seed):
    chance = random.Random(seed)
    evening = Evening(chance.randint(2, 9), late=3, rounds=chance.randint(3, 9))
    stayed, turns = set(evening.sheet.present), Counter()
    for number in range(1, evening.night.rounds + 1):
        for _ in range(chance.choice([0, 1, 1, 2, 3])):
            change_the_field(evening, chance)
            assert_the_rounds_to_come_are_fair(evening, number)
            stayed &= set(evening.sheet.present)
        play(evening, unplayed(evening, number))
        assert len(free_wins(evening, number)) <= 1
        turns.update(free_wins(evening, number))
        assert max(turns[each] for each in stayed) - min(turns[each] for each in stayed) <= 1
    assert evening.stage is Stage.OVER


@pytest.mark.parametrize("seed", range(8))
def test_changes_in_the_middle_of_a_round_lose_no_result_and_can_be_undone(seed):
    chance = random.Random(seed)
    evening = Evening(chance.randint(4, 9), late=3, rounds=4)
    entered = {}
    while (number := evening.sheet.current_round) and number < 4:
        before, there = draw_of(evening), [each.member for each in evening.sheet.present]
        wrong = chance.choice(evening.members[1:])
        wrong.refresh_from_db()
        if not wrong.removed:
            taps = [attendance.check_in, attendance.check_out]
            for tap in reversed(taps) if wrong in there else taps:
                tap(evening.night, wrong)
            assert draw_of(evening) == before
        if chance.random() < 0.5:
            change_the_field(evening, chance)
        number = evening.sheet.current_round
        seats = [side for each in round_of(evening, number) for side in each.sides if side]
        assert len(seats) == len(set(seats))
        play(evening, [game := chance.choice(unplayed(evening, number))])
        entered[game.pk] = game.sides
        assert {e.pk: e.sides for e in evening.sheet.games if e.has_a_result} == entered
    evening.play_out()
    assert evening.stage is Stage.OVER


@pytest.mark.parametrize("people", [6, 7])
def test_who_is_here_asks_first_and_undoing_restores_the_draw(people):
    evening = Evening(people, late=1, start=False)
    page = OpenPage(evening.organiser, evening.url)  # drawn before the night starts
    evening.run("start")
    before, wrong = draw_of(evening), evening.late[0]
    question = page.send("in", **{"in": wrong.pk})
    assert f"Is <bdi>{wrong}</bdi> here?" in question.text
    assert draw_of(evening) == before

    OpenPage(evening.organiser, question.redirect_chain[-1][0]).send("in", **{"in": wrong.pk})
    assert draw_of(evening) != before
    question = page.send("in", out=wrong.pk)
    OpenPage(evening.organiser, question.redirect_chain[-1][0]).send("out", out=wrong.pk)
    assert draw_of(evening) == before
    assert "out of date" not in evening.page()


def test_leaving_early_asks_about_the_game_in_hand_and_a_result_entered_first_stands():
    evening = Evening(4, rounds=3)
    other, mine = sorted(round_of(evening, 1), key=lambda each: "A" not in map(str, each.sides))
    play(evening, [other])
    winner = mine.first.member
    question = OpenPage(winner, evening.url).send("leave", leave="").text
    assert f'href="{mine.get_absolute_url()}">Enter the result' in question
    assert len(evening.sheet.present) == 4

    evening.enter(mine, by=winner, spread=12)
    OpenPage(winner, f"{evening.url}/attend").send("leave", leave=winner.pk)
    assert len(evening.sheet.present) == 3
    evening.enter(mine, by=mine.second.member, spread=12)
    assert evening.table[winner.name].spread == 12
    assert evening.table[str(mine.second)].wins == 0


@pytest.mark.parametrize("where", ["boards", "here"])
def test_leaving_says_when_it_forfeits_a_playoff(where):
    evening = Evening(4, where, rounds=1, best_of=1)
    evening.play_out()
    evening.run("playoffs")
    for entrant in evening.sheet.entrants:
        warned = "forfeits your place" in evening.page(entrant.member, "/attend")
        assert warned == bool(entrant.seed)


def test_coming_straight_back_undoes_a_walkover():
    evening = Evening(9, rounds=1, best_of=1)
    evening.play_out()
    evening.run("playoffs")
    [semi] = evening.sheet.ties
    attendance.check_out(evening.night, semi.first.member)
    assert len(evening.sheet.ties) == 2
    attendance.check_in(evening.night, semi.first.member)
    assert [(each, each.settled) for each in evening.sheet.ties] == [(semi, False)]


@pytest.mark.parametrize("people", [4, 6])
@pytest.mark.parametrize("order", [1, -1])
def test_two_who_leave_their_game_together_have_no_result(people, order):
    evening = Evening(people, rounds=3)
    done, abandoned, *_ = round_of(evening, 1)
    play(evening, [done])
    before, both = draw_of(evening), [side.member for side in abandoned.sides][::order]
    for member in both:
        attendance.check_out(evening.night, member)
    assert [each.winner for each in evening.sheet.outcomes] == [done.first]
    for member in reversed(both):
        attendance.check_in(evening.night, member)
    assert draw_of(evening) == before


def test_whoever_was_walked_out_on_keeps_the_win_if_they_stay_for_the_round():
    evening = Evening(6, rounds=3)
    done, abandoned, other = round_of(evening, 1)
    play(evening, [done])
    attendance.check_out(evening.night, abandoned.first.member)
    play(evening, [other])
    attendance.check_out(evening.night, abandoned.second.member)
    assert free_wins(evening, 1) == [abandoned.second]


@pytest.mark.parametrize("people", [2, 3, 4, 5, 6])
@pytest.mark.parametrize("best_of", [0, 1])
def test_leaving_says_when_it_would_end_the_night_and_can_be_undone(people, best_of):
    evening, endings = Evening(people, rounds=2, best_of=best_of), 0
    while evening.stage is not Stage.OVER:
        if not evening.sheet.to_play:
            evening.run("playoffs")
        game = next(each for each in evening.sheet.to_play if len(each.players) == 2)
        who, before, stage = game.second.member.pk, draw_of(evening), evening.stage
        warned = "would end the night" in evening.page(tail=f"/roll-call?out={who}")
        evening.post(evening.organiser, "/roll-call", out=who)
        assert warned == (evening.stage is Stage.OVER)
        assert warned == ("ended because someone left" in evening.page())
        endings += warned
        evening.post(evening.organiser, "/roll-call", **{"in": who})
        assert (evening.stage, draw_of(evening)) == (stage, before)
        play(evening, [e for e in evening.sheet.to_play if e.sides == game.sides][:1])
    assert endings == (best_of or people in (4, 6))
    assert "ended because" not in evening.page()


def test_only_an_organiser_opens_a_night_again():
    evening = Evening(4, rounds=1)
    done, last = round_of(evening, 1)
    play(evening, [done])
    attendance.check_out(evening.night, last.second.member)
    assert "too late" in evening.post(last.second.member, "/attend").text
    assert evening.stage is Stage.OVER
