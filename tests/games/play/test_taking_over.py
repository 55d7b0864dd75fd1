import pytest
from django.test import Client

from games.controls import Control
from games.engine.deal import hand_seed
from games.engine.draws import sha256
from games.gamelog.entries import Act
from games.gamelog.errors import HandInPlay, NotAllowed, Repeated
from tests.support.live import Live

pytestmark = pytest.mark.django_db


@pytest.fixture
def live(clock):
    """Between hands 1 and 2, with seat 1 away."""
    live = Live.private()
    live.play_until("show")
    live.leave(1)
    return live


def public_text(live):
    return Client().get(f"/g/{live.game.id}/receipt.json").text + live.page(0) + live.page(1)


def on_to_the_next_count(live):
    live.play_until("discard")
    live.play_until("show")


def test_the_old_master_is_shown_only_once_the_new_seed_is_open(live):
    old = live.state.commitments[0].master
    live.wish(Control.TAKE_OVER, 0)
    new = live.state.proposed.master
    live.ask(Act.COMMIT, 0, sha256("fresh"))
    assert old not in public_text(live)
    live.ask(Act.OPEN, 0, "fresh")
    assert old in public_text(live)

    live.play_until("discard")
    first, second = live.state.hands
    assert second.number == 2
    assert second.seed == hand_seed(new, 2)
    assert second.mix == "fresh"
    assert second.state.dealer != first.state.dealer
    assert new not in public_text(live)


def test_the_deal_waits_for_the_new_seed_and_after_twenty_seconds_the_old_one_stands(live, clock):
    old = live.state.commitments[0]
    live.wish(Control.TAKE_OVER, 0)
    live.ask(Act.READY, 0)
    live.ask(Act.READY, 1)
    clock.run(19)
    assert live.state.phase == "show"
    clock.run(1)
    assert live.state.commitments == (old,)
    assert live.state.hands[-1].mix == old.mix
    assert live.state.phase == "discard"
    assert old.master not in public_text(live)


def test_it_is_refused_during_a_hand_with_the_reason(live):
    live.play_until("play")
    with pytest.raises(HandInPlay, match="would expose cards still in play"):
        live.wish(Control.TAKE_OVER, 0)
    live.play_until("show")
    live.wish(Control.TAKE_OVER, 0)


def test_it_is_refused_while_the_other_player_is_here(live):
    live.arrive(1)
    with pytest.raises(NotAllowed):
        live.wish(Control.TAKE_OVER, 0)


def test_the_absent_seat_has_no_part_in_it(live):
    live.wish(Control.TAKE_OVER, 0)
    for act in (Act.COMMIT, Act.RECOMMIT):
        with pytest.raises(NotAllowed):
            live.ask(act, 1, sha256("x"))


def test_once_per_absence(live, clock):
    live.wish(Control.TAKE_OVER, 0)
    live.give_seeds(0)
    on_to_the_next_count(live)
    with pytest.raises(Repeated):
        live.wish(Control.TAKE_OVER, 0)
    live.arrive(1)
    live.give_seeds(0, 1)
    clock.run(11)
    live.leave(1)
    live.wish(Control.TAKE_OVER, 0)


def test_on_their_return_everyone_commits_afresh_before_the_next_hand(live):
    live.wish(Control.TAKE_OVER, 0)
    live.give_seeds(0)
    on_to_the_next_count(live)
    live.play_until("play")
    live.arrive(1)
    assert live.state.proposed is None
    assert "Hands 2 to 3 were dealt without your seed" in live.page(1)

    live.play_until("show")
    live.give_seeds(0, 1)
    live.play_until("discard")
    commitments = live.state.commitments
    assert [(each.from_hand, len(each.pledges)) for each in commitments] == [(1, 2), (2, 1), (4, 2)]
    assert live.state.hands[-1].mix == commitments[2].mix
    assert [each.master in public_text(live) for each in commitments] == [True, True, False]


def test_if_the_fresh_seeds_lapse_they_are_asked_for_again_after_the_next_hand(live, clock):
    live.wish(Control.TAKE_OVER, 0)
    live.give_seeds(0)
    live.arrive(1)
    clock.run(20)
    assert live.state.proposed is None
    on_to_the_next_count(live)
    assert live.state.proposed.from_hand == 3


def test_the_button_is_in_the_banner_just_when_it_will_work_and_says_that_it_did(live):
    button = 'data-send="take_over"'
    assert button in live.banner(0)
    live.play_until("play")
    assert button not in live.page(0)
    assert "Between hands, you can have the rest shuffled afresh." in live.banner(0)
    live.play_until("show")
    live.wish(Control.TAKE_OVER, 0)
    live.give_seeds(0)
    assert button not in live.page(0)
    assert "You took over the deal." in live.banner(0)


def test_the_banner_says_so_if_the_new_seed_never_came(live, clock):
    live.wish(Control.TAKE_OVER, 0)
    clock.run(20)
    assert "the deal stays as it was" in live.banner(0)
