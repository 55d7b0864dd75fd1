"""`cribbage arena --save` and `--review`."""

import errno
import json
import shlex
import subprocess
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.bots import arena as playing
from games.bots.levels import EXPERT, LEVELS
from games.bots.protocol import read_observation
from games.debrief import folder
from games.engine.cards import codes
from games.engine.rules import RULES
from games.engine.state import first_hand, next_hand
from games.review.hands import each_state, review_hand
from tests.support.server import CRIBBAGE
from verifier.receipts.schema import Receipt
from verifier.receipts.verify import verify

pytestmark = pytest.mark.usefixtures("arena_in_this_process")

RECORDED = {
    "standard": [0, 0, 0, 0, 0, 1, 1, 0],
    "short": [1, 1, 0, 0, 0, 1, 1, 0],
    "five-card": [0, 1, 1, 1, 1, 1, 1, 1],
    "three-handed": [0, 0, 1, 1, 1, 0, 0, 0],
    "partners": [1, 1, 1, 1, 0, 0, 1, 1],
}


@pytest.fixture
def arena(capsys, monkeypatch, tmp_path):
    def run(line):
        call_command("arena", *shlex.split(line))
        said = capsys.readouterr().out
        return json.loads(said) if "--json" in line else said

    monkeypatch.chdir(tmp_path)
    return run


def receipts_in(name):
    return [json.loads(path.read_text()) for path in sorted(Path(name).glob("pair-*"))]


def moves_in(receipt):
    return [move for hand in receipt["hands"] for move in hand["moves"]]


@pytest.mark.parametrize("form", RULES)
def test_every_game_is_saved_and_verified_with_each_move_replayed(arena, form):
    line = f"gentle easy --pairs 3 --rules {form} --json"
    answer = arena(f"{line} --save new/games")
    assert answer == arena(line)
    receipts, won = receipts_in("new/games"), 0
    assert len(receipts) == 6
    for receipt in receipts:
        report = verify(receipt)
        assert report.verdict == "verified"
        replayed = [check.detail.split()[2] for check in report.checks if check.field == "moves.by"]
        assert sum(map(int, replayed)) == len(moves_in(receipt))
        won += receipt["players"][receipt["result"]["winner"]] == "A (gentle)"
    assert won / 6 == answer["win_rate"]


def test_an_outside_programs_moves_are_unsigned_and_it_is_reviewed_like_a_level(arena, tmp_path):
    options = "standard --pairs 1 --rules short --review --json"
    outside = f"exec:{shlex.quote(CRIBBAGE)} bot medium"
    command = [CRIBBAGE, "arena", outside, *options.split(), "--save", "games"]
    assert json.loads(subprocess.check_output(command)) == arena(f"medium {options}")
    for seat, receipt in zip((0, 1), receipts_in("games"), strict=True):
        signed = {(move["seat"], move.get("by")) for move in moves_in(receipt)}
        assert signed == {(seat, None), (1 - seat, "standard/1")}
        assert verify(receipt).verdict == "verified"
    said = subprocess.check_output([CRIBBAGE, "verify", "games/pair-1-game-2.json"], text=True)
    assert "it was played in the arena" in said
    assert said.splitlines()[-1].startswith("Verified")


@pytest.mark.parametrize("form", RULES)
def test_a_seed_gives_the_wins_that_it_always_has(form):
    wins = playing.play_pairs(("gentle", "standard"), 8, "kept", RULES[form])
    assert list(wins) == RECORDED[form]


def test_the_review_charges_what_a_players_review_of_those_games_would(arena):
    line = "easy medium --pairs 2 --rules short --json"
    answer = arena(f"{line} --review --save games")
    review = answer.pop("review")
    assert answer == arena(line)

    judged = []
    for stated in receipts_in("games"):
        receipt, state = Receipt.model_validate(stated, context=RULES["short"]), None
        for hand in receipt.hands:
            deck, moves = tuple(hand.deck), [each.move for each in hand.moves]
            dealt = next_hand(state, deck) if state else first_hand(receipt.form, deck, 0)
            state = each_state(dealt, moves)[-1]
            decisions = review_hand(dealt, moves).decisions
            judged += [each for each in decisions if receipt.name(each.seat) == "A (easy)"]
    discards = [each.verdict.points_lost for each in judged if each.is_discard]
    pegging = [each.verdict.points_lost for each in judged if not each.is_discard]
    assert review["hands"] == len(discards)
    assert review["discards"] == round(sum(discards) / len(discards), 4) > 1
    assert review["pegging"] == round(sum(pegging) / len(discards), 4) > 0
    worst = sorted(discards + pegging, reverse=True)[:5]
    assert [each["points"] for each in review["worst"]] == [round(each, 4) for each in worst]


def test_a_bad_decision_can_be_put_to_the_bot_again_and_is_told_in_words(arena):
    line = "easy medium --pairs 1 --rules short --review"
    worst, said = arena(f"{line} --json")["review"]["worst"], arena(line)
    assert len(worst) == 5
    for each in worst:
        seen = read_observation(json.dumps(each["observation"]))
        assert set(codes(LEVELS["easy"].choose(seen))) == set(each["chosen"])
        assert set(codes(EXPERT.choose(seen))) == set(each["best"])
        assert f"game {each['game']}, hand {each['hand']}: {each['points']:.1f} points" in said
        assert f"It held {' '.join(codes(sorted(seen.hand)))}," in said
        assert f"{' '.join(each['best'])}.\n  {each['reason']}" in said


def test_a_card_that_was_badly_laid_is_told_with_the_count(arena):
    said = arena("hard medium --pairs 2 --rules short --review")
    assert "The starter was" in said
    assert "Expert lays" in said


def test_expert_gives_nothing_away(arena):
    said = arena("expert easy --pairs 1 --rules short --review")
    assert "gave away 0.00 points a hand in discards and 0.00 in pegging" in said
    assert said.endswith("No decision cost enough to list.\n")


def test_with_five_cards_the_play_is_judged_too(arena):
    review = arena("easy medium --pairs 1 --rules five-card --review --json")["review"]
    assert review["judged_by"] == EXPERT.signature
    assert review["discards"] > review["pegging"] > 0
    assert all(each["chance"] > 0 for each in review["worst"])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("notes", "it is a file"),
        ("notes/games", "Not a directory"),
        ("earlier", "already has pair-01-game-2.json"),
        ("x" * 300, "too long"),
        ("''", "needs the name of a folder"),
        ("locked", "Permission denied"),
    ],
    ids=lambda text: text[:20],
)
def test_a_folder_that_will_not_do_is_refused_before_any_game(arena, monkeypatch, name, cause):
    def refuse(**_):  # No folder is closed to root.
        raise PermissionError(errno.EACCES, "Permission denied")

    Path("earlier").mkdir()
    kept = [Path("notes"), Path("earlier/pair-01-game-2.json")]
    for path in kept:
        path.write_text("mine")
    if name == "locked":
        monkeypatch.setattr(folder, "TemporaryFile", refuse)
    monkeypatch.setattr(playing, "play_game", lambda *_: pytest.fail("A game was played."))
    with pytest.raises(CommandError, match=cause) as refusal:
        arena(f"easy easy --pairs 1 --save {name}")
    assert refusal.value.returncode == 2
    assert [path.read_text() for path in kept] == ["mine", "mine"]


def test_a_bad_side_makes_no_folder(arena):
    with pytest.raises(CommandError, match="genius"):
        arena("easy genius --pairs 1 --save games")
    assert not Path("games").exists()


def test_other_files_are_left_alone_even_one_that_comes_during_the_games(tmp_path):
    (tmp_path / "notes.json").write_text("mine")
    ours = folder.Folder(str(tmp_path), pairs=10)
    (tmp_path / "pair-01-game-2.json").write_text("mine")
    ours.save(1, 1, "a receipt")
    with pytest.raises(playing.ArenaError, match="File exists"):
        ours.save(1, 2, "a receipt")
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == [
        "mine",
        "a receipt",
        "mine",
    ]


def test_a_full_disk_leaves_no_part_of_a_receipt(arena, monkeypatch):
    def fill_up(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", fill_up)
    with pytest.raises(CommandError, match="can't save in games: No space"):
        arena("easy easy --pairs 1 --save games")
    assert list(Path("games").iterdir()) == []
