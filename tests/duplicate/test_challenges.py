"""Sending a game's cards, playing them, and comparing."""

import random
import re
from dataclasses import replace
from html import unescape
from types import SimpleNamespace

import pytest
from django.test import Client
from django.utils.html import strip_tags

from duplicate import attempts, comparison, side_by_side
from duplicate.cards import SameCards
from duplicate.models import Attempt, Challenge
from duplicate.side_by_side import Played
from games.bots.levels import LEVELS, VERSIONS
from games.engine.rules import SHORT
from games.gamelog.entries import Act, Entry
from games.gamelog.errors import NotAllowed
from games.models import Game, Review
from games.play import chores
from games.store import reviews
from records.deleting import delete_player
from tests.support.clubs import club_of
from tests.support.factories import PlayerFactory
from tests.support.same_cards import (
    against_the_computer,
    as_if_played,
    played_out,
    resigned,
    sent,
    someone,
)
from tests.support.stored_games import (
    client_of,
    friends_game,
    open_seeds,
    players_of,
    room_of,
    state_of,
    submit,
)
from tests.system.test_docs import run_the_script
from verifier.receipts.verify import verify

pytestmark = pytest.mark.django_db


def words(response):
    return unescape(strip_tags(response.text))


def test_a_friend_gets_the_same_deals_and_both_are_ranked_by_what_they_gave_away(expert_as_par):
    ann, bo = someone("Ann"), someone("Bo")
    original = played_out(against_the_computer(ann))
    hers, his = client_of(ann), client_of(bo)
    assert "Send the same cards" in hers.get(original.get_absolute_url()).text
    page = hers.post(f"/g/{original.id}/send", follow=True).text
    link = re.search(r'id="challenge-link">([^<]+)', page)[1]
    assert hers.post(f"/g/{original.id}/send").url in link

    assert "Play these cards" in his.get(link).text
    assert Game.objects.count() == 1
    assert his.post(link).url == his.post(link).url
    random.seed(2)  # With these moves, the two don't happen to tie.
    attempt = played_out(Game.objects.exclude(pk=original.pk).get())
    for one, other in zip(state_of(original).hands, state_of(attempt).hands, strict=False):
        assert (one.state.deal, one.state.dealer) == (other.state.deal, other.state.dealer)

    totals = {each.pk: round(sum(each.given_away[0]), 1) for each in Review.objects.all()}
    assert dict(Attempt.objects.values_list("game", "given_away")) == totals
    better = "You" if totals[attempt.id] < totals[original.id] else "Ann"
    page = words(his.get(link))
    assert f"{better} played them better. You gave away {totals[attempt.id]} points" in page
    assert "Par Expert" in page
    assert "Hand 1:" in page
    duel = side_by_side.duel(comparison.compare(Challenge.objects.get(), bo, "").games[:2])
    by_hand = [sum(filter(None, column)) for column in zip(*duel.hands, strict=True)]
    assert by_hand == pytest.approx([totals[attempt.id], totals[original.id]], abs=0.4)
    assert "Points given away in each hand" in page

    report = verify(receipt := his.get(f"/g/{attempt.id}/receipt.json").json())
    assert run_the_script(receipt).returncode == 0
    assert report.verdict == "verified"
    assert any("repeated from an earlier game" in each.detail for each in report.checks)
    assert not attempt.rated


def test_an_attempt_has_no_help_and_a_game_that_had_it_is_marked():
    submit(original := against_the_computer(ann := someone("Ann")), Entry(Act.HINT, 0))
    challenge = sent(resigned(original))
    assert "With hints" in words(client_of(ann).get(challenge.get_absolute_url()))
    friend = someone("Bo")
    friend.board_position = True
    friend.save()
    attempt = attempts.begin(challenge, friend)
    for act in (Act.HINT, Act.UNDO):
        with pytest.raises(NotAllowed):
            submit(attempt, Entry(act, 0))
    assert not state_of(attempt).assisted
    assert attempts.begin(challenge, ann) == original


def test_the_opponent_is_the_version_that_the_sender_played():
    original = against_the_computer(someone("Ann"), level="expert")
    original.seats.filter(index=1).update(level_version=1)
    chores.do_next(original.id)
    attempt = attempts.begin(sent(resigned(original)), someone("Bo"))
    chores.do_next(attempt.id)
    assert [move.by for move in state_of(attempt).hands[0].moves] == ["expert/1"]


def test_a_match_game_under_muggins_keeps_its_first_dealer_and_its_rules():
    first = resigned(against_the_computer(someone("Ann"), "five-card+muggins", best_of=3))
    submit(first, Entry(Act.REMATCH, 0))
    second = resigned(open_seeds(first.sequel))
    attempt = attempts.begin(challenge := sent(second), bo := someone("Bo"))
    assert state_of(attempt).hands[0].state == state_of(second).hands[0].state
    assert state_of(attempt).first_dealer is not None
    resigned(attempt)
    assert "Didn’t finish" in words(client_of(bo).get(challenge.get_absolute_url()))


def test_only_its_own_player_can_send_a_finished_game_of_two_against_the_computer():
    running = against_the_computer(someone("Ann"))
    three = resigned(against_the_computer(someone("Cy"), "three-handed"))
    for game in (running, three, resigned(friends_game()), room_of("standard", people=1)):
        assert client_of(players_of(game)[0]).post(f"/g/{game.id}/send").status_code == 409
    assert Client().post(f"/g/{resigned(running).id}/send").status_code == 409
    assert not Challenge.objects.exists()


def test_a_regular_or_a_club_is_invited_once_and_sees_it_in_the_lobby():
    organiser, member = club_of(2)
    ann, regular, stranger = organiser.player, someone("Bo"), someone("Cy")
    resigned(friends_game(ann, regular))
    address = sent(resigned(against_the_computer(ann))).get_absolute_url()
    client_of(regular).post(address, {"regular": ann.pk})
    for asked in (
        {"regular": regular.pk},
        {"club": organiser.club_id},
        {"regular": stranger.pk},
    ) * 2:
        client_of(ann).post(address, asked)
    told = [each for each in (ann, regular, member.player, stranger) if is_invited(each)]
    assert told == [regular, member.player]
    assert client_of(ann).get(address).text.count(">Invited<") == 2
    client_of(regular).post(address, {"decline": ""})
    client_of(member.player).post(address)
    assert not any(map(is_invited, told))


def is_invited(player):
    return "has sent you their cards" in client_of(player).get("/").text


def test_cards_outlast_their_senders_deletion_under_no_name():
    challenge = sent(resigned(against_the_computer(ann := someone("Ann Lee"))))
    running = attempts.begin(challenge, cy := someone("Cy"))
    delete_player(ann)
    delete_player(cy)
    as_if_played(challenge, bo := someone("Bo"), 2.0)
    page = words(client_of(bo).get(challenge.get_absolute_url()))
    assert (page.count("Former player") >= 2, "Ann Lee" in page) == (True, False)
    assert state_of(running).result


def test_hand_by_hand_groups_those_who_agree_and_marks_where_the_play_parted():
    cards = SameCards(SHORT, "medium/1", "a" * 64, "seed")
    medium = LEVELS["medium"]
    lays_otherwise = replace(medium, play=VERSIONS["easy/1"].play)
    ways = {"Ann": medium, "Bo": medium, "Cy": lays_otherwise}
    games = [Played(name, cards.after(cards.played_by(way))) for name, way in ways.items()]
    parted = [each for each in side_by_side.hand_by_hand(games) if len(each.choices) > 1]
    assert parted
    for hand in parted[:-1]:
        both, alone = hand.choices
        assert (both.names, alone.names, hand.throws_differ) == (("Ann", "Bo"), ("Cy",), False)
        [place] = [n for n, laid in enumerate(both.play) if laid.is_the_parting]
        assert both.play[:place] == alone.play[:place]
        assert both.play[place].card.rank != alone.play[place].card.rank
    final = games[0].game.scores
    alike = side_by_side.hand_by_hand(games[:2])
    assert sum(each.choices[0].gained for each in alike) == final[0] - final[1]


def test_the_same_cards_that_cost_more_at_another_score_are_charged_to_their_own_player():
    cards = SameCards(SHORT, "medium/1", "a" * 64, "seed")
    game = cards.after(cards.played_by(LEVELS["medium"]))

    def costing(name, points):
        decision = SimpleNamespace(seat=0, verdict=SimpleNamespace(points_lost=points))
        return Played(name, game, [SimpleNamespace(decisions=[decision])])

    first, second, *_ = side_by_side.hand_by_hand([costing("Ann", 4.5), costing("Bo", 0.0)])
    assert [(e.names, e.given_away) for e in first.choices] == [(("Ann",), 4.5), (("Bo",), 0)]
    assert (first.scores_mattered, second.scores_mattered) == (True, False)


def test_a_review_that_has_failed_is_owned_up_to_and_no_longer_awaited():
    challenge = sent(resigned(against_the_computer(someone("Ann"))))
    as_if_played(challenge, bo := someone("Bo"), None)
    assert "load delay" in client_of(bo).get(challenge.get_absolute_url()).text
    Review.objects.update(tries=reviews.MOST_TRIES)
    page = client_of(bo).get(challenge.get_absolute_url()).text
    assert ("load delay" in page, "couldn’t check your choices" in page) == (False, True)


def test_a_win_with_hints_is_said_to_be_one():
    challenge = sent(resigned(against_the_computer(someone("Ann"))))
    Attempt.objects.update(margin=3, given_away=0.0, assisted=True)
    as_if_played(challenge, bo := someone("Bo"), 2.0)
    page = words(client_of(bo).get(challenge.get_absolute_url()))
    assert "Ann played them better, but with hints. You gave away 2.0 points" in page


def test_someone_who_counts_for_themselves_isnt_told_the_result_before_their_last_count():
    challenge = sent(resigned(against_the_computer(someone("Ann"))))
    game = as_if_played(challenge, bo := PlayerFactory(self_count=True), 2.0, margin=7)
    for still_counting in (True, False):
        game.seats.update(still_counting=still_counting)
        page = words(client_of(bo).get(challenge.get_absolute_url()))
        assert ("Carry on" in page, "Won by 7" in page) == (still_counting, not still_counting)


def test_you_are_set_beside_someone_who_finished_unless_you_ask_for_another():
    challenge = sent(resigned(against_the_computer(ann := someone("Ann"))))
    as_if_played(challenge, someone("Bo"), 1.0)
    as_if_played(challenge, cy := someone("Cy"), 2.0)
    rivals = [comparison.compare(challenge, cy, asked).rival.name for asked in ("", str(ann.pk))]
    assert rivals == ["Bo", "Ann"]
