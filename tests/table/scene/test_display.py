from dataclasses import replace
from itertools import pairwise
from math import dist

import pytest

from games.formats import FRIENDS
from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, Entry
from games.gamelog.view import table_view
from table.scene.board import hole_at, pegs
from table.scene.felt import felt
from table.scene.history import story
from table.scene.pile import pile
from table.scene.prompt import prompt
from table.scene.scene import Scene, Sitter
from tests.support.hands import NEW_GAME, in_play, opening, play
from tests.support.other_forms import begun

pytestmark = pytest.mark.sqlite_only

DEALT = rebuild(NEW_GAME, opening("0" * 64, ["a", "b"]))


def scene_after(script, seat=0, starter="6H"):
    state = in_play("7C 4C KH QC", "8D 4D 9S TS", starter)
    state = play(state, script) if script else state
    moves = (Entry(Act.GO),) * (3 + script.count(","))
    hand = replace(DEALT.hands[0], number=2, state=state, moves=moves)
    view = table_view(replace(DEALT, hands=(hand,)), seat)
    return Scene(view, "id", (Sitter("North"), Sitter("South")), FRIENDS)


def pile_after(script, **options):
    scene = scene_after(script, **options)
    return pile(scene, scene.view.hand.seen)


def test_the_holes_run_in_groups_of_five_and_none_overlap():
    gaps = [dist(hole_at(0, a, 121), hole_at(0, b, 121)) for a, b in pairwise(range(1, 121))]
    assert [hole for hole, gap in enumerate(gaps, 1) if gap > gaps[0] + 1] == list(range(5, 120, 5))
    assert (
        len({hole_at(seat, hole, 121) for seat in (0, 1) for hole in range(-1, 122)}) == 2 * 122 + 1
    )


def test_the_back_peg_jumps_the_front_one():
    def souths(script):
        return [(peg.hole, peg.front) for peg in pegs(scene_after(script).view) if peg.side == 1]

    assert souths("N 7C") == [(-1, False), (0, True)]
    assert souths("N 7C, D 8D") == [(2, True), (0, False)]
    assert souths("N 7C, D 8D, N 4C, D 4D") == [(2, False), (4, True)]


def test_a_call_stays_beside_its_card_while_the_other_player_answers():
    shown = pile_after("N 7C, D 8D, N 4C")
    assert shown.count == 19
    assert shown.near_call is None
    assert shown.far_call.words == "Fifteen for 2"
    assert len(shown.far_call.cards_before) == 1


def test_the_last_card_of_a_count_stays_until_the_next_lead():
    script = "N 7C, D 8D, N 4C, D 4D, N go"
    shown = pile_after(script)
    assert shown.ended
    assert shown.count == 23
    assert len(shown.cards) == 4
    assert shown.far_call.words == "A pair for 2 and a go for 1"
    assert shown.near_call.words == "You say go"
    shown = pile_after(f"{script}, N KH")
    assert not shown.ended
    assert shown.count == 10
    assert len(shown.cards) == 1
    assert shown.far_call is None


def test_his_heels_is_called():
    assert pile_after("", starter="JS").far_call.words == "His heels for 2"


@pytest.mark.parametrize(
    ("script", "seat", "sentence"),
    [
        ("", 0, "Your lead: play a card."),
        ("", 1, "Waiting for North to lead."),
        ("N KH, D TS, N 4C, D 4D", 0, "Every card would pass 31, so say go."),
        ("N KH, D TS, N 4C, D 4D", None, "This table is full."),
        ("N 7C, D 8D, N 4C, D 9S, N go", 0, "Your lead: play a card."),
        ("N 4C, D TS, N 7C, D 4D, N go", 1, "Waiting for North to lead."),
        ("N KH, D 4D, N QC, D go", 0, "South said go. Play on."),
    ],
)
def test_the_prompt(script, seat, sentence):
    assert prompt(scene_after(script, seat)).sentence == sentence


def test_the_first_prompt_of_five_card_says_why_a_peg_has_moved():
    game = begun("five-card", ["", ""])
    dealer, sitters = game.hands[0].state.dealer, (Sitter("Jo"), Sitter("Jo"))
    said = [prompt(Scene(table_view(game, seat), "id", sitters, FRIENDS)) for seat in (0, 1)]
    assert said[dealer].sentence.startswith("Jo pegged three for not dealing first. Choose two")
    assert said[1 - dealer].sentence.startswith("You pegged three for not dealing first.")


def test_the_history_speaks_every_play_and_point():
    scene = scene_after("N 7C, D 8D")
    assert [line.spoken for line in story(scene, scene.view.hand).lines][-4:] == [
        "South discarded.",
        "The starter is six of hearts.",
        "You laid seven of clubs. Count 7.",
        "South laid eight of diamonds. Count 15. Fifteen for 2. South’s score is 2.",
    ]


def test_after_thirty_one_the_count_is_nothing_and_how_it_ended_outlasts_the_next_lead():
    script = "N KH, D TS, N 7C, D 4D"
    assert pile_after(script).awaits_a_lead
    assert pile_after(f"{script}, N 4C").before == "South pegged 2 for 31."
    assert pile_after(f"{script}, N 4C, D 8D").before == ""


def test_your_own_go_is_still_told_once_the_other_player_has_led():
    shown = pile_after("N KH, D 4D, N QC, D go, N 4C, D 8D", seat=1)
    assert shown.before == "You said go. North pegged 1 at 28."


def test_a_board_of_61_has_its_holes_in_fives_too():
    gaps = [dist(hole_at(0, a, 61), hole_at(0, b, 61)) for a, b in pairwise(range(1, 21))]
    assert [hole for hole, gap in enumerate(gaps, 1) if gap > gaps[0] + 1] == [5, 10, 15]


@pytest.mark.parametrize(
    ("name", "shown"), [("Ann Whitcombe",) * 2, ("Bartholomew Featherstone", "Bartholomew")]
)
def test_on_the_felt_a_long_name_gives_way_to_a_first_name(name, shown):
    dealer = DEALT.hands[0].state.dealer
    sitters = tuple(Sitter(name if seat == dealer else "Bill") for seat in (0, 1))
    scene = Scene(table_view(DEALT, 1 - dealer), "id", sitters, FRIENDS)
    drawn = felt(scene, scene.hand)
    assert drawn["far_side"].opponent.name == shown
    assert drawn["deals"] == f"{shown} deals"
    assert [who for who, *_ in drawn["cut"]["cards"]] == ["You", shown]
    assert prompt(scene).sentence == f"Choose two cards for {shown}’s crib."
