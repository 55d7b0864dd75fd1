"""A night entered from its scorecards: every game on one grid, or only the totals."""

import re

import pytest

from competitions.limits import MOST_ROUNDS, PLAYERS_PER_NIGHT
from competitions.models import Stage
from competitions.nights import attendance, nights, playoffs
from competitions.paper.games import box
from competitions.ranking import Totals
from tests.support.clubs import Evening, OpenPage

pytestmark = pytest.mark.django_db


class Grid(OpenPage):
    """It sends every box, as a browser does."""

    def __init__(self, evening, tail="/cards"):
        super().__init__(evening.organiser, evening.url + tail)

    def save(self, typed=None, **more):
        shown = dict(re.findall(r'name="(\w+-[\d-]+)" value="([^"]*)"', self.text))
        answer = self.send("seen", **shown | (typed or {}) | more)
        self.forms, self.text = [], answer.text
        self.feed(self.text)
        return answer


def scores(evening):
    return [(each.winner, each.spread, each.skunk) for each in evening.sheet.games]


def cards(evening, *rows):
    return {
        f"{column}-{entrant.pk}": figure
        for entrant, row in zip(evening.sheet.entrants, rows, strict=False)
        for column, figure in zip(("game_points", "wins", "spread"), row, strict=True)
    }


def test_a_game_is_taken_from_either_card_or_both_and_the_night_ends():
    evening = Evening(3, rounds=3)
    one, two, three = (each for each in evening.sheet.games if each.second)
    typed = {
        box(one, 0): "31",
        box(two, 1): "w 30",
        box(three, 0): "\N{MINUS SIGN}7",
        box(three, 1): "+7",
    }
    assert "3 games were saved" in Grid(evening).save(typed).text
    spare = (0, 10, False)
    assert scores(evening) == [(0, 31, True), spare, (1, 30, False), spare, (1, 7, False), spare]
    assert evening.stage == Stage.OVER


@pytest.mark.parametrize(
    ("mine", "theirs", "cause"),
    [("21", "-12", "cards disagree"), ("21", "21", "cards disagree"), ("122", "", "no spread"),
     ("0", "", "no spread"), ("<b>", "", "&lt;b&gt;&#39; is no spread")],
)  # fmt: skip
def test_one_bad_game_saves_none_and_loses_nothing_that_was_typed(mine, theirs, cause):
    evening = Evening(2, rounds=2)
    (good, bad), grid = evening.sheet.games, Grid(evening)
    answer = grid.save({box(good, 0): "9", box(bad, 0): mine, box(bad, 1): theirs})
    assert (answer.status_code, cause in answer.text) == (422, True)
    assert not any(each.has_begun for each in evening.sheet.games)
    grid.save({box(bad, 0): "5", box(bad, 1): "-5"})
    assert scores(evening) == [(0, 9, False), (0, 5, False)]


def test_results_entered_on_phones_meanwhile_are_kept_and_a_clash_is_asked_about():
    evening = Evening(2, rounds=3)
    (one, two, three), grid = evening.sheet.games, Grid(evening)
    for game in (one, two):
        evening.enter(game, spread=4)
    assert "now has +4" in grid.save({box(two, 0): "-6", box(three, 0): "8"}).text
    grid.save()
    assert scores(evening) == [(0, 4, False), (1, 6, False), (0, 8, False)]
    assert [each.corrected for each in evening.sheet.games] == [False, True, False]


def test_a_game_whose_players_have_changed_takes_no_result_that_was_typed_for_the_old():
    evening = Evening(4, rounds=1)
    game, grid = evening.sheet.games[0], Grid(evening)
    attendance.check_out(evening.night, game.second.member)
    assert "pairings changed" in grid.save({box(game, 0): "21"}).text
    assert not any(each.has_a_result for each in evening.sheet.games)


def test_saving_confirms_what_players_entered_and_emptying_both_boxes_takes_a_game_back():
    evening = Evening(2, rounds=2)
    one, two = evening.sheet.games
    evening.enter(one, by=evening.members[1])
    evening.enter(two, spread=40, given_up="on")
    Grid(evening).save()
    assert (scores(evening), evening.stage) == ([(0, 10, False), (0, 40, False)], Stage.OVER)
    Grid(evening).save({box(one, 0): "", box(one, 1): ""})
    assert (scores(evening)[0], evening.stage) == ((None, 0, False), Stage.ROUNDS)


def test_the_largest_night_has_no_more_boxes_than_a_request_may(settings):
    assert settings.DATA_UPLOAD_MAX_NUMBER_FIELDS > PLAYERS_PER_NIGHT * MOST_ROUNDS + 3


@pytest.mark.parametrize("tail", ["/cards", "/cards/totals"])
def test_a_night_on_the_site_has_no_cards(tail):
    evening = Evening(2, "here")
    assert "Scorecards are for" in evening.post(evening.organiser, tail).text


def test_totals_make_the_standings_and_a_blank_row_was_absent():
    evening = Evening(3, rounds=2)
    Grid(evening, "/cards/totals").save(cards(evening, (0, 0, "-44"), (5, 2, "+44")))
    assert evening.table == {"B": Totals(5, 2, 44, None), "A": Totals(0, 0, -44, None)}
    assert (evening.stage, "Grand slam" in evening.page()) == (Stage.OVER, True)


@pytest.mark.parametrize(
    ("row", "cause"),
    [((7, 2, 5), "can’t make 7 game points"), ((6, 3, 5), "more than 2 rounds"),
     ((4, "", 5), "Wins needs a whole number"), ((2, 1, 500), "can’t make a spread of +500")],
)  # fmt: skip
def test_totals_that_cannot_be_are_refused(row, cause):
    evening = Evening(2, rounds=2)
    assert cause in Grid(evening, "/cards/totals").save(cards(evening, row), anyway="on").text
    assert not evening.sheet.has_only_totals


def test_spreads_must_add_to_nothing_or_to_the_spare_chairs_unless_the_organiser_insists():
    evening = Evening(3, rounds=1)
    grid = Grid(evening, "/cards/totals")
    answer = grid.save(cards(evening, (2, 1, 5), (0, 0, -4), (2, 1, 10)))
    assert "add to +11, not 10" in answer.text
    grid.save(anyway="on")
    assert evening.table["B"].spread == -4


def test_totals_replace_games_only_if_asked_to_and_can_be_emptied_again():
    evening = Evening(2, rounds=2)
    evening.enter(evening.sheet.games[0])
    grid = Grid(evening, "/cards/totals")
    assert "Tick the box" in grid.save(cards(evening, (2, 1, 5), (2, 1, -5))).text
    grid.save(replace="on")
    assert evening.sheet.has_only_totals
    Grid(evening, "/cards/totals").save(cards(evening, *[("", "", "")] * 2))
    assert (evening.stage, len(evening.sheet.to_play)) == (Stage.ROUNDS, 2)


def test_playoffs_follow_from_totals_though_someone_leaves_first():
    evening = Evening(4, rounds=1, best_of=1)
    rows = (0, 0, -9), (2, 1, 9), (0, 0, -3), (2, 1, 3)
    Grid(evening, "/cards/totals").save(cards(evening, *rows))
    attendance.check_out(evening.night, evening.members[1])
    nights.start_the_playoffs(evening.night)
    assert [str(each) for each in playoffs.draws(evening.sheet)[0].players] == ["D", "C"]


def test_a_season_by_pegs_takes_one_figure_from_each_card():
    evening = Evening(2, rounds=9)
    evening.club.seasons.update(by_pegs=True)
    one, other = evening.sheet.entrants
    Grid(evening, "/cards/totals").save({f"pegs-{one.pk}": 1001, f"pegs-{other.pk}": 1050})
    assert [(name, each.pegs) for name, each in evening.table.items()] == [("B", 1050), ("A", 1001)]


def test_emptying_the_totals_brings_back_the_pairings_that_were_printed():
    evening = Evening(6, rounds=3)

    def printed():
        return [(each.round, each.board, each.first, each.second) for each in evening.sheet.games]

    before = printed()
    Grid(evening, "/cards/totals").save(cards(evening, (2, 1, 5), (2, 1, -5)))
    Grid(evening, "/cards/totals").save(cards(evening, *[("", "", "")] * 2))
    assert printed() == before


def test_totals_keep_their_figures_when_the_season_changes_how_it_ranks():
    evening = Evening(2, rounds=2)
    Grid(evening, "/cards/totals").save(cards(evening, (2, 1, 5), (2, 1, -5)))
    evening.club.seasons.update(by_pegs=True)
    one, other = evening.sheet.entrants
    Grid(evening, "/cards/totals").save({f"pegs-{one.pk}": 230, f"pegs-{other.pk}": 225})
    evening.club.seasons.update(by_pegs=False)
    Grid(evening, "/cards/totals").save()
    figures = [(each.game_points, each.spread, each.pegs) for each in evening.table.values()]
    assert figures == [(2, 5, 230), (2, -5, 225)]


def test_the_opponents_of_someone_who_went_home_win_once_the_other_cards_are_in():
    evening = Evening(6, rounds=5)
    games = [each for each in evening.sheet.games if each.second]
    gone = next(each.first for each in games if each.round == 5)
    missed = [each for each in games if each.round > 2 and gone in each.sides]
    Grid(evening).save({box(each, 0): "5" for each in games if each not in missed})
    attendance.check_out(evening.night, gone.member)
    assert evening.stage == Stage.OVER
    assert [each.spread for each in evening.sheet.games if each in missed] == [10, 10, 10]


def hand_in(evening, gone, after):
    """Every card, with blanks for the games that those who had gone missed."""
    games = [each for each in evening.sheet.games if each.second]
    played = [each for each in games if each.round <= after or gone.isdisjoint(each.sides)]
    Grid(evening).save({box(each, 0): "5" for each in played})


def drawn(evening):
    return [(each.round, each.first, each.second) for each in evening.sheet.games]


@pytest.mark.parametrize(
    ("people", "rounds", "leavers", "after"),
    [(7, 5, 1, 2), (5, 4, 1, 3), (3, 6, 1, 1), (6, 3, 2, 2), (9, 9, 2, 4)],
)
def test_marking_leavers_once_the_cards_are_in_adds_no_game(people, rounds, leavers, after):
    evening = Evening(people, rounds=rounds)
    gone = [each.first for each in evening.sheet.games if each.round == rounds][:leavers]
    before = drawn(evening)
    hand_in(evening, set(gone), after)
    for entrant in gone:
        attendance.check_out(evening.night, entrant.member)
    assert (drawn(evening), evening.stage) == (before, Stage.OVER)
    stayed = [each for each in evening.sheet.entrants if each not in gone]
    assert {evening.table[str(each)].games for each in stayed} == {rounds}


def test_a_leaver_loses_a_spare_chairs_win_that_came_after_they_had_gone_until_that_is_undone():
    evening = Evening(5, rounds=5)
    gone = next(each.first for each in evening.sheet.games if each.round == 4 and not each.second)
    hand_in(evening, {gone}, after=2)
    before = scores(evening)
    assert "would end the night" in evening.page(tail=f"/roll-call?out={gone.member_id}")
    evening.post(evening.organiser, "/roll-call", out=gone.member_id)
    assert evening.table[str(gone)].games == 2
    evening.post(evening.organiser, "/roll-call", **{"in": gone.member_id})
    assert (scores(evening), evening.stage) == (before, Stage.ROUNDS)


def test_rounds_whose_cards_are_still_to_come_follow_the_field():
    evening = Evening(5, rounds=4)
    gone = next(each.first for each in evening.sheet.games if each.round == 2)
    games = [each for each in evening.sheet.games if each.second and each.round <= 2]
    Grid(evening).save({box(e, 0): "5" for e in games if e.round == 1 or gone not in e.sides})
    attendance.check_out(evening.night, gone.member)
    waiting = [(each.round, len(each.players)) for each in evening.sheet.to_play]
    assert waiting == [(3, 2), (3, 2), (4, 2), (4, 2)]
