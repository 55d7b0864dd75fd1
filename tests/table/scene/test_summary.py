import re

import pytest

from games.models import HandRecord
from games.store import loading, reviews
from table.from_rows import scene_of
from table.scene.summary import summary
from tests.support.stored_games import (
    client_of,
    friends_game,
    open_seeds,
    play_until,
    players_of,
    room_of,
)

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]


def test_each_sides_points_add_up_to_its_score_and_agree_with_the_records():
    game = play_until(friends_game(), "over")
    table = loading.load(game.id)
    found = summary(scene_of(table, 1))
    assert [row.side for row in found.points] == [1, 0]
    for row in found.points:
        assert row.play + row.hands + row.cribs == row.total == table.state.scores[row.side]

    [loser] = [row for row in found.points if row.total < 121]
    theirs = HandRecord.objects.filter(player=players_of(game)[loser.side])
    assert loser.play == sum(record.pegged for record in theirs)
    assert loser.cribs == sum(record.crib or 0 for record in theirs)
    shows = HandRecord.objects.values_list("hand", "crib")
    assert found.best_points == max(points or 0 for pair in shows for points in pair)


def test_only_the_winner_is_cheered_and_both_get_the_margin_and_a_line_on_luck():
    game = play_until(friends_game(), "over")
    margin = 121 - min(seat.score for seat in game.seats.all())
    clients = [client_of(player) for player in players_of(game)]
    for seat, client in enumerate(clients):
        page = client.get(game.get_absolute_url()).text
        assert ('class="confetti"' in page) == (seat == game.winner)
        assert f"A margin of {margin}." in page

    address = re.search(r'data-from-review="(.*?)"', page)[1]
    assert clients[0].get(address).status_code == 202
    reviews.complete(game.id)
    assert clients[0].get(address).text.startswith("The cards favoured")


def test_each_loser_of_three_is_told_their_own_margin_and_what_the_tally_counts():
    game = play_until(open_seeds(room_of("three-handed")), "over")
    second = sorted(seat.score for seat in game.seats.all())[1]
    for seat in game.seats.all():
        page = client_of(seat.player).get(game.get_absolute_url()).text
        won, lost = f"A margin of {121 - second}.", f"You finished {121 - seat.score} behind."
        assert (won if seat.score == 121 else lost) in page
        assert "Games won at three-handed cribbage:" in page


def test_a_running_game_has_no_line_on_luck():
    game = play_until(friends_game(), "show")
    assert client_of(players_of(game)[0]).get(f"/g/{game.id}/review/summary").status_code == 404
