import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client
from markupsafe import escape

from games.bots.levels import LEVELS
from games.engine.cards import codes
from games.gamelog.entries import Act, Entry
from games.models import HandRecord, Review
from games.play import chores
from games.store import reviews
from study.single_hands import solo
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import (
    client_of,
    computer_game,
    expire,
    play_until,
    players_of,
    seated_friends,
    state_of,
    step,
    submit,
)

pytestmark = [pytest.mark.sqlite_only, pytest.mark.django_db]


def page(game, client=None, query="", **headers):
    client = client or client_of(players_of(game)[0])
    return client.get(f"/g/{game.id}/review{query}", headers=headers)


def resigned_after(hands, game=None):
    game = game or computer_game()
    while len(state_of(game).hands) <= hands:
        step(game)
    submit(game, Entry(Act.RESIGN, 0))
    return game


def reviewed(game):
    reviews.complete(game.id)
    return game


def test_a_running_game_has_no_review_and_shows_no_card():
    game = play_until(computer_game(), "show")
    for client in (None, Client()):
        response = page(game, client, "?hand=1&step=3")
        assert response.status_code == 409
        assert "data-card" not in response.text
    assert not Review.objects.exists()


def test_a_game_with_no_deal_has_nothing_to_review():
    expire(game := seated_friends())
    assert "before any card was dealt" in page(game).content.decode()


def test_progress_is_shown_hand_by_hand_and_then_the_page_is_told_to_reload():
    game = resigned_after(1)
    assert "0 of 2 hands" in page(game).text
    first, _ = reviews.steps_left(game.id)
    assert [reviews.store(first, first.work()) for _ in range(2)] == [True, False]
    assert "1 of 2 hands" in page(game, hx_target="progress").text
    assert page(reviewed(game), hx_target="progress").headers["HX-Refresh"] == "true"


def test_a_review_is_claimed_once_until_its_lease_runs_out(clock):
    game = resigned_after(0)
    assert reviews.claim().pk == game.id
    assert reviews.claim() is None
    clock.jump(reviews.LEASE.total_seconds())
    assert reviews.claim().tries == 1
    reviewed(game)
    clock.jump(days=1)
    assert reviews.claim() is None


def test_a_stalled_review_is_taken_over_soon_only_if_someone_is_waiting_for_it(clock):
    game = resigned_after(0)
    assert reviews.claim()
    clock.jump(60)
    assert reviews.claim() is None
    page(game)
    clock.jump(10)
    assert reviews.claim().pk == game.id


def test_a_review_that_keeps_failing_is_tried_ever_later_and_then_given_up(clock):
    game, tried_at = resigned_after(0), []
    for second in range(0, 400, 10):
        if reviews.claim():  # and nothing comes of it
            tried_at.append(second)
        text = page(game).text
        if second == 40:
            assert "being tried again" in text
        clock.jump(10)
    assert tried_at == [0, 10, 30, 70, 150]
    assert "This review couldn’t be made" in text
    assert "hx-trigger" not in text
    assert page(game, hx_target="progress").headers["HX-Refresh"] == "true"
    clock.jump(days=30)
    assert reviews.claim() is None


def test_a_whole_game_has_a_summary_its_costliest_choices_and_a_replay_of_every_move():
    game = reviewed(play_until(computer_game(PlayerFactory(pace="instant", name="<i>Al")), "over"))
    text = page(game).text
    assert re.search(r"The cards favoured .+\. Your choices cost \d+ points, theirs [\d.]+\.", text)
    costliest = text.partition('id="costliest"')[2].partition("</section>")[0]
    chances = re.findall(r"from ([\d.]+)% to <b>([\d.]+)%", costliest)
    lost = [float(best) - float(chosen) for best, chosen in chances]
    assert len(lost) == 3
    assert lost[0] + 0.2 >= lost[1] >= lost[2] - 0.2
    assert escape("<i>Al’s choices cost") in page(game, Client()).text

    hands, query, steps = state_of(game).hands, f"?hand={len(state_of(game).hands) - 1}", 0
    while query:
        text = page(game, query=query, hx_target="replay").text
        onward = re.search(r'id="onward" href="[^?]+(\?[^#]+)', text)
        query, steps = onward and onward[1].replace("&amp;", "&"), steps + 1
    assert steps == sum(len(hand.moves) + 1 for hand in hands[-2:])
    dealt = {code for cards in hands[0].state.deal.hands for code in codes(cards)}
    assert dealt <= set(re.findall(r'class="card" data-card="(..)"', page(game).text))


def test_a_discards_link_opens_the_same_position_in_the_counter():
    game = reviewed(resigned_after(2))
    [judged] = [d for d in reviews.read(game.review)[1].decisions if d.is_discard and d.seat == 0]
    text = page(game, query=f"?hand=2&step={judged.step}", hx_target="replay").text
    link = re.search(r'href="(/count[^"]+)"', text)[1].replace("&amp;", "&")
    assert parse_qs(urlsplit(link).query)["me"] == [str(judged.verdict.scores[0])]
    shown = Client().get(link).context["throws"]
    assert [(t.cards, t.chance) for t in shown] == [
        (option.cards, pytest.approx(option.chance)) for option in judged.verdict.options
    ]


@pytest.mark.parametrize(
    "query", ["?hand=99&step=99", "?hand=-1&step=x", "?hand=٣&step=" + "9" * 99]
)
def test_a_step_that_does_not_exist_gives_one_that_does(query):
    assert 'id="face-up"' in page(reviewed(resigned_after(0)), query=query).text


def test_a_practice_hand_is_reviewed_and_its_costs_reach_the_records():
    me = PlayerFactory(pace="instant")
    for seed in "ab":
        game = reviewed(play_until(solo.begin(me, solo.Solo(LEVELS["expert"], seed)), "over"))
    assert "theirs nothing." in page(game).text
    [found] = reviews.read(Review.objects.get(game=game))
    record = me.hand_records.get(game=game)
    assert record.discard_cost + record.pegging_cost == pytest.approx(
        sum(each.verdict.points_lost for each in found.decisions)
    )
    assert client_of(me).get("/improve").text.count("1 hand (1 practice or daily hand)") == 2


def test_an_assisted_hand_is_left_out_of_the_records():
    game = computer_game()
    submit(game, Entry(Act.HINT, 0))
    chores.do_next(game.id)
    reviewed(resigned_after(2, game))
    costs = HandRecord.objects.order_by("number").values_list("discard_cost", flat=True)
    assert [cost is None for cost in costs] == [True, False]


def test_the_house_bots_moves_are_charged_to_nobody(clock):
    live = Live.private()
    live.leave(1)
    while live.state.phase != "show":
        clock.run(31)
        if 0 in live.state.to_move:
            step(live.game)
    live.ask(Act.RESIGN, 0)
    assert "theirs nothing." in page(reviewed(live.game)).text
    assert players_of(live.game)[1].hand_records.get().discard_cost is None


def test_it_gives_the_final_score_though_the_last_show_is_yet_to_be_counted_at_the_table():
    player = PlayerFactory(pace="instant", self_count=True)
    game = reviewed(play_until(solo.begin(player, solo.Solo(LEVELS["easy"], "a")), "over"))
    most, fewest = sorted(state_of(game).scores, reverse=True)
    assert f"{most} to {fewest}." in page(game).text
