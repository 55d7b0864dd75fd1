"""The table that runs on a device, in this Python."""

import copy
import re

import pytest

from games.engine.rules import RULES
from offline.device import counter
from tests.support.device import Device, templates


def our_turn(state):
    return state.phase == "play" and state.to_move == (0,)


@pytest.mark.parametrize(
    ("rules", "muggins"), [*((name, False) for name in RULES), ("short", True)]
)
def test_every_form_is_drawn_from_its_first_deal_to_its_end(rules, muggins):
    device = Device(rules, rules, muggins=muggins)
    first = device.drawn["parts"]["table"]
    assert first.count('<button class="card"') == RULES[rules].dealt
    assert ("&lt;North&gt;" in first, "<North>" in first) == (RULES[rules].seats == 2, False)
    for phase in ("play", "show", "over"):
        device.play_until(lambda state, phase=phase: state.phase == phase)
        assert f'data-phase="{phase}"' in device.drawn["parts"]["table"]
    assert device.kept["isOver"]
    assert f"/offline?review={device.kept['id']}" in device.drawn["parts"]["table"]


def test_none_of_the_computers_cards_is_on_the_page():
    device = Device("secrets").play_until(lambda state: state.to_move == (0,))
    shown = re.findall(r'data-card="(..)"', "".join(device.drawn["parts"].values()))
    theirs = {str(card) for card in device.state.hands[0].state.deal.hands[1]}
    cut = {str(card) for cards in device.state.cut.rounds for card in cards}
    assert shown
    assert theirs.isdisjoint(set(shown) - cut)


def test_a_hint_is_shown_again_after_a_reload_and_an_undo_takes_a_card_back():
    device = Device("help").play_until(our_turn)
    assert not device.press("hint")
    device.reload()
    assert 'id="advice"' in device.drawn["parts"]["table"]
    assert not device.press("undo")
    assert (device.state.phase, device.state.assisted) == ("discard", True)


def test_the_computer_waits_as_long_as_the_pace_says():
    device = Device("pace").play_until(lambda state: state.phase == "play" and not our_turn(state))
    normal = device.drawn["pause"]
    device.settings["pace"] = "instant"
    assert (normal in (1, 1.6), device.drawn["pause"]) == (True, 0)
    assert device.play_until(our_turn).drawn["pause"] is None


def test_a_move_from_a_tab_that_is_behind_is_refused_and_changes_nothing():
    device = Device("tabs").play_until(our_turn)
    behind, stale = copy.deepcopy(device.kept), device.state.decision
    device.play_until(lambda state: state.decision != stale and our_turn(state))
    log = list(device.kept["log"])
    assert device.send(type="go", hand=stale.hand, step=stale.step)["code"] == "stale"
    assert device.kept["log"] == log
    device.kept = behind  # as if nothing since could be saved
    assert f'data-step="{stale.step}"' in device.drawn["parts"]["table"]


def test_a_game_is_not_over_until_its_player_has_made_their_own_last_count():
    device = Device("count", self_count="on")
    device.play_until(lambda state: state.phase == "show")
    assert 'id="to-count"' in device.drawn["parts"]["table"]
    assert device.send(type="count", hand=1, crib=True, total=2)["code"] == "wrong_phase"
    assert "0 to 29" in device.send(type="count", hand=1, crib=False, total=30)["reason"]
    assert not device.send(type="count", hand=1, crib=False, total=29)
    assert "You said 29" in device.drawn["parts"]["table"]
    for seed in range(20):
        device = Device(seed, self_count="on").play_until()
        if not device.kept["isOver"]:
            break
    assert 'id="ending"' not in device.drawn["parts"]["table"]
    for crib in (False, True):
        device.send(type="count", hand=len(device.state.hands), crib=crib, total=0)
    assert device.kept["isOver"]


def test_the_counter_counts_and_ranks():
    assert "Fifteen sixteen" in counter.count("cards=5h+5c+5d+js+5s", templates())
    assert "12.43" in counter.count("cards=5H+5C+JD+2S+3S+KH", templates())
    assert 'id="error"' in counter.count("cards=zz", templates())
