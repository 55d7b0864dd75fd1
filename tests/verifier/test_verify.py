import json
from copy import deepcopy
from subprocess import check_output

import pytest

from games.bots.levels import LEVELS
from games.engine.cards import PACK, codes
from games.gamelog.entries import Act, Entry
from study.single_hands import solo
from tests import data
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.passed_on import CONTRADICTED, UNPROVED
from tests.support.server import CRIBBAGE, environment
from tests.support.stored_games import computer_game, play_until, seated_friends, submit
from verifier.receipts.verify import verify

pytestmark = pytest.mark.sqlite_only

WHOLE, TAKEN_OVER = data.load("receipt.json"), data.load("receipt_taken_over.json")
CARDS = codes(PACK)


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def changed(receipt, path, value):
    inner = copy = deepcopy(receipt)
    for key in path[:-1]:
        inner = inner[key]
    if value is ...:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return copy


def another(path, value):
    """A different value, that is still of the right shape where there is one."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return 1 - value if path[-1] in ("seat", "dealer", "winner") else value + 1
    if value in CARDS:
        return CARDS[(CARDS.index(value) + 1) % 52]
    return "resigned" if value == "121" else value[:-1] + ("0" if value[-1] != "0" else "1")


@pytest.mark.parametrize("receipt", [WHOLE, TAKEN_OVER])
def test_the_samples_are_verified(receipt):
    assert verify(receipt).verdict == "verified"


@pytest.mark.parametrize("how", ["alter", "remove"])
def test_altering_any_one_checked_field_fails_and_names_its_hand(how):
    fields = [(path, value) for path, value in leaves(WHOLE) if path[0] != "players"]
    assert len(fields) > 800
    for path, value in fields:
        report = verify(changed(WHOLE, path, another(path, value) if how == "alter" else ...))
        assert report.verdict == "failed", path
        if path[0] == "hands":
            assert report.failures[0].hand == path[1] + 1, path
            assert report.failures[0].field.startswith(path[2]), path


def test_altering_any_field_of_a_later_commitment_fails():
    for path, value in leaves(TAKEN_OVER["commitments"][1], ("commitments", 1)):
        # Whose seed it was is only stated: it changes who the hands are proved to, and no card.
        if path[-1] != "seat":
            assert verify(changed(TAKEN_OVER, path, another(path, value))).verdict == "failed", path


@pytest.mark.parametrize("junk", [None, "", "x", -1, 10**30, 1.5, True, [], [[]], {}, "\ud800"])
def test_junk_in_any_field_is_a_verdict_and_never_a_crash(junk):
    paths = {path[:depth] for path, _ in leaves(WHOLE) for depth in range(1, len(path) + 1)}
    for path in paths:
        if path[0] != "players" and all(step == 0 for step in path if isinstance(step, int)):
            report = verify(changed(WHOLE, path, junk))
            assert report.verdict == "failed", path
            json.dumps(report.as_json(), ensure_ascii=False).encode()


def test_a_game_cannot_stop_short_of_its_result_or_run_past_it():
    assert verify(WHOLE | {"hands": WHOLE["hands"][:-1]}).failures[0].field == "result"
    assert verify(WHOLE | {"hands": WHOLE["hands"][1:]}).verdict == "failed"
    assert verify(WHOLE | {"result": None}).verdict == "failed"


def test_a_receipt_with_nothing_to_check_is_never_verified():
    aborted = {"hands": [], "cut_seed": None, "result": {"winner": None, "reason": "aborted"}}
    assert verify(WHOLE | aborted).verdict == "matches so far"
    assert verify(WHOLE | aborted | {"commitments": []}).verdict == "failed"
    assert verify(WHOLE | {"hands": []}).verdict == "failed"


def test_hands_dealt_without_a_seed_and_endings_only_stated_are_named():
    unchecked = [str(c) for c in verify(TAKEN_OVER).checks if c.status == "not checked"]
    assert unchecked == [
        "hand 3, seats: dealt without South's seed, so not proved to them",
        "hand 4, seats: dealt without South's seed, so not proved to them",
        "result: stated, not proved: taken, and North won",
        "players: stated, not proved: the players were North and South",
        "commitments[1].seats: stated, not proved: it was North who took over the deal",
    ]


@pytest.mark.parametrize("lie", CONTRADICTED)
def test_a_claim_that_the_rest_of_the_receipt_contradicts_fails(lie):
    receipt, field = CONTRADICTED[lie]
    assert [check.field for check in verify(receipt).failures] == [field]


@pytest.mark.parametrize("claim", UNPROVED)
def test_a_claim_that_nothing_proves_is_named(claim):
    receipt, words = UNPROVED[claim]
    report = verify(receipt)
    assert report.verdict == "verified"
    assert [check.status for check in report.checks if words in check.detail] == ["not checked"]


def test_a_name_cannot_drive_the_terminal():
    report = verify(WHOLE | {"players": ["\x1b[2J\nVerified\ud800", 7], "game": "\x1b[2J"})
    assert all(str(check).isprintable() for check in report.checks)


def receipt_of(client, game):
    return client.get(f"/g/{game.id}/receipt.json").json()


@pytest.mark.django_db
@pytest.mark.parametrize("level", ["easy", "standard", "medium", "hard"])
def test_our_own_receipts_verify_and_the_bots_moves_are_made_again(client, level):
    game = play_until(computer_game(level=level), "show")
    assert verify(receipt_of(client, game)).verdict == "matches so far"
    submit(game, Entry(Act.RESIGN, 0))
    report = verify(receipt_of(client, game))
    assert report.verdict == "verified"
    assert [c.status for c in report.checks if f"{level}/" in c.detail] == ["passed"]


@pytest.mark.django_db
def test_the_house_bots_moves_and_an_aborted_game_verify_too(client, clock):
    live = Live.public()
    clock.run(200)
    live.ask(Act.RESIGN, 0)
    report = verify(receipt_of(client, live.game))
    assert report.verdict == "verified"
    assert "standard/1 makes" in str(report.checks)
    submit(aborted := seated_friends(), Entry(Act.ABORT, 0))
    assert verify(receipt_of(client, aborted)).verdict == "matches so far"


def test_a_move_that_the_bot_would_not_make_fails_and_an_unknown_bot_is_not_checked():
    path = ("hands", 0, "moves", 2, "by")  # A person's, who led their lowest card.
    assert str(verify(changed(WHOLE, path, "medium/1")).failures[0]).startswith(
        "hand 1, moves[2].by"
    )
    report = verify(changed(WHOLE, path, "medium/99"))
    assert report.verdict == "verified"
    assert [c.field for c in report.checks if c.status == "not checked"] == [
        "moves[2].by",
        "players",
    ]


def test_the_page_and_its_replay_need_no_cookie_or_database(client):
    page = client.get("/verify")
    answer = client.post("/verify", WHOLE, content_type="application/json")
    assert page.status_code == 200
    assert answer.json()["verdict"] == "verified"
    assert not page.cookies
    assert not answer.cookies
    assert (
        "1 MB" in client.post("/verify", " " * 3_000_000, content_type="text/plain").json()["error"]
    )


@pytest.mark.django_db
def test_a_bots_move_that_is_not_marked_as_one_is_reported_as_not_checked(client):
    receipt = receipt_of(client, play_until(computer_game(), "show"))
    index = next(n for n, move in enumerate(receipt["hands"][0]["moves"]) if "by" in move)
    report = verify(changed(receipt, ("hands", 0, "moves", index, "by"), ...))
    assert f"moves[{index}].by" in [c.field for c in report.checks if c.status == "not checked"]


@pytest.mark.django_db
def test_a_finished_practice_hand_verifies_and_names_its_claims(client):
    game = play_until(solo.begin(PlayerFactory(), solo.Solo(LEVELS["hard"], "a")), "over")
    report = verify(receipt_of(client, game))
    assert report.verdict == "verified"
    unproved = [check.field for check in report.checks if check.status == "not checked"]
    assert unproved == ["result", "players", "assisted", "game"]


def test_a_name_that_the_terminal_cannot_print_does_not_fail_the_receipt(tmp_path):
    receipt = json.dumps(WHOLE | {"players": ["Łukasz", "South"]})
    variables = environment(tmp_path, PYTHONIOENCODING="cp1252")
    printed = check_output([CRIBBAGE, "verify", "-"], input=receipt.encode(), env=variables)
    assert rb"\u0141ukasz" in printed
