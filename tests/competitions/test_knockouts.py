"""Playoffs of any size, a knockout as the whole event, the consolation, and the bracket."""

import random
from collections import Counter
from datetime import date

import pytest

from competitions.display.bracket import brackets
from competitions.models import Entrant, Stage
from competitions.nights import attendance, knockout, nights, playoffs, results
from tests.support.clubs import Evening, past_night

pytestmark = pytest.mark.django_db

KNOCKOUT = {"rounds": 0, "best_of": 1}


def win(evening, tie, side=0):
    results.enter(tie, evening.organiser, results.Score(side))


def trophies():
    return dict(Entrant.objects.exclude(trophy="").values_list("trophy", "seed"))


@pytest.mark.parametrize("seeds", range(2, 34))
def test_the_consolation_is_for_all_who_lose_their_first_tie_short_of_the_final(seeds):
    chance, winners, history = random.Random(seeds), {}, {}
    line = knockout.seeded(seeds)
    while due := [each for each in knockout.ties(line, winners).items() if each[1] not in winners]:
        (number, _), two = chance.choice(due)
        early = knockout.early_losers(seeds, winners)
        winners[two] = chance.choice(two)
        places = zip(early, knockout.early_losers(seeds, winners), strict=True)
        assert all(was in (None, now) for was, now in places)  # Once filled, a place stays.
        for seed in two:
            history.setdefault(seed, winners[two] == seed or number == knockout.rounds_for(seeds))
    assert len(winners) == seeds - 1
    losers = sorted(filter(None, knockout.early_losers(seeds, winners)))
    expected = sorted(seed for seed in history if not history[seed])
    assert losers == (expected if expected[1:] else [])


def test_a_knockout_with_a_consolation_is_played_to_both_finals_on_boards_that_are_free():
    evening = Evening(6, consolation=True, **KNOCKOUT)
    while waiting := evening.sheet.to_play:
        assert evening.stage == Stage.PLAYOFFS
        assert max(Counter(each.board for each in waiting).values()) == 1
        assert max(Counter(p for each in waiting for p in each.players).values()) == 1
        win(evening, waiting[0])
    assert evening.stage == Stage.OVER
    assert trophies() == {"champion": 1, "consolation": 5}
    assert "won the knockout" in " ".join(evening.page().split())
    assert evening.sheet.standings == []


def test_a_bracket_shows_seeds_byes_and_the_rounds_to_come():
    evening = Evening(5, **KNOCKOUT)
    win(evening, evening.sheet.ties[0], side=1)
    [drawn] = brackets(evening.sheet)
    assert [
        (title, [[place.seed or place.name for place in tie.places] for tie in ties])
        for title, ties in drawn.rounds
    ] == [
        ("Quarter-finals", [[1, "Bye"], [4, 5], [2, "Bye"], [3, "Bye"]]),
        ("Semi-finals", [[1, 5], [2, 3]]),
        ("Final", [["", ""]]),
    ]


def test_a_knockout_is_seeded_by_the_season():
    evening = Evening(4, start=False, **KNOCKOUT)
    past_night(evening.club, date(2026, 1, 1), [("C", "D", 40), ("B", "D", 1)])
    nights.start(evening.night)
    assert [str(each) for each in playoffs.draws(evening.sheet)[0].players] == list("CBDA")


def test_a_latecomer_joins_a_knockout_only_until_a_tie_has_a_result():
    evening = Evening(3, late=2, **KNOCKOUT)
    attendance.check_in(evening.night, evening.late[0])
    assert len(evening.sheet.ties) == 2
    win(evening, evening.sheet.ties[0])
    assert "knockout has begun" in evening.post(evening.late[1], "/attend").text


def test_a_corrected_tie_puts_the_right_loser_in_the_consolation():
    evening = Evening(4, consolation=True, **KNOCKOUT)
    evening.play_out()
    assert trophies() == {"champion": 1, "consolation": 3}
    win(evening, evening.sheet.ties[0], side=1)
    assert trophies() == {}
    waiting = [(tie.first.seed, tie.second.seed) for tie in evening.sheet.to_play]
    assert waiting == [(2, 4), (1, 3)]


def test_an_early_loser_who_goes_home_gives_a_walkover_in_the_consolation():
    evening = Evening(4, consolation=True, **KNOCKOUT)
    one, other = evening.sheet.ties
    win(evening, one)
    attendance.check_out(evening.night, one.second.member)
    win(evening, other)
    assert trophies() == {"consolation": 3}


def test_a_knockout_on_the_site_seats_the_consolation_too():
    evening = Evening(4, "here", consolation=True, **KNOCKOUT)
    evening.play_out()
    assert evening.stage == Stage.OVER
    assert trophies() == {"champion": 1, "consolation": 3}


def test_playoffs_take_as_many_as_the_organiser_says():
    evening = Evening(6, rounds=1, best_of=1, playoff_size=5)
    evening.play_out()
    assert "The top 5" in evening.page()
    evening.run("playoffs")
    assert len(playoffs.draws(evening.sheet)[0].players) == 5


def test_a_corrected_tie_leaves_alone_the_consolations_other_results():
    evening = Evening(8, consolation=True, **KNOCKOUT)
    evening.play_out()
    win(evening, evening.sheet.ties[0], side=1)  # The top seed lost after all.
    consolation = playoffs.draws(evening.sheet)[1].ties
    ties = {(tie.first.seed, tie.second.seed): tie.settled for tie in consolation}
    assert ties == {(1, 5): False, (6, 7): True}


def consolation_of(evening):
    ties = playoffs.draws(evening.sheet)[1].ties
    return {(tie.first.seed, tie.second.seed): tie.settled for tie in ties}


def tie_between(evening, *seeds):
    return next(e for e in evening.sheet.ties if (e.first.seed, e.second.seed) == seeds)


@pytest.mark.parametrize(("side", "added"), [(0, (5, 8)), (1, (1, 8))])
def test_correcting_whom_a_player_with_a_bye_met_keeps_the_rest_of_the_consolation(side, added):
    evening = Evening(9, consolation=True, **KNOCKOUT)
    evening.play_out()
    assert consolation_of(evening) == {(5, 9): True, (6, 7): True, (5, 6): True}
    win(evening, tie_between(evening, 8, 9), side=1)
    assert consolation_of(evening) == {(6, 7): True}
    win(evening, tie_between(evening, 1, 9), side)
    assert consolation_of(evening) == {(6, 7): True, added: False}
    evening.play_out()
    assert (evening.stage, len(trophies())) == (Stage.OVER, 2)


def test_a_correction_that_takes_a_player_out_of_the_consolation_undoes_only_their_ties():
    evening = Evening(9, consolation=True, **KNOCKOUT)
    win(evening, tie_between(evening, 8, 9))
    win(evening, tie_between(evening, 1, 8), side=1)
    while waiting := evening.sheet.to_play:
        win(evening, waiting[0], side=int(waiting[0].first.seed == 1))
    win(evening, tie_between(evening, 1, 8))
    assert consolation_of(evening) == {(5, 9): True, (6, 7): True, (5, 6): True}
    assert trophies() == {"consolation": 5}
    assert [title for title, _ in brackets(evening.sheet)[1].rounds] == ["Semi-finals", "Final"]


def test_nobody_wins_a_consolation_whose_players_had_all_gone_home():
    evening = Evening(4, consolation=True, **KNOCKOUT)
    gone = [tie.second.member for tie in evening.sheet.ties]
    for member in gone:
        attendance.check_out(evening.night, member)
    assert trophies() == {}
    evening.play_out()
    assert (evening.stage, trophies()) == (Stage.OVER, {"champion": 1})


def test_a_latecomer_is_offered_check_in_for_as_long_as_a_knockout_would_take_them():
    evening = Evening(4, late=1, **KNOCKOUT)
    assert 'id="attend"' in evening.page(evening.late[0])
    win(evening, evening.sheet.ties[0])
    assert 'id="attend"' not in evening.page(evening.late[0])
