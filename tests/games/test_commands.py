"""The `cribbage` script as a user runs it: a real process, in some other folder.

Each command is run so at least once. Its other options are tried in this process, which is quicker.
"""

import io
import json
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from config import cli
from tests import data
from tests.support.passed_on import UNREADABLE, against_the_computer, folded
from tests.support.server import CRIBBAGE, Server, environment


@pytest.fixture
def cribbage(tmp_path):
    def run(*arguments, given="", **variables):
        return subprocess.run(
            [CRIBBAGE, *arguments],
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=environment(tmp_path / "data", **variables),
            timeout=120,
        )

    return run


@pytest.fixture
def here(monkeypatch, capsys, tmp_path):
    """For the commands that need no settings."""

    def run(*arguments, given=""):
        monkeypatch.chdir(tmp_path)
        monkeypatch.delenv("DJANGO_SETTINGS_MODULE", raising=False)  # so that it is put back
        monkeypatch.setattr(sys, "argv", ["cribbage", *arguments])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode()), "utf-8"))
        try:
            cli.main()
            status = 0
        except SystemExit as end:
            status = end.code
        return subprocess.CompletedProcess(arguments, status, *capsys.readouterr())

    return run


def answers(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_score_itemises_and_leaves_no_files(cribbage, tmp_path):
    [answer] = answers(cribbage("score", "5H 5C 5D JS 5S", "--json"))
    assert answer["total"] == sum(item["points"] for item in answer["items"]) == 29
    assert answer["items"][-1] == {"kind": "nob", "cards": ["JS"], "points": 1}
    assert list(tmp_path.iterdir()) == []


def test_score_explains_a_crib_to_people(here):
    assert here("score", "2H", "4H", "6H", "8H", "KS", "--crib").stdout.splitlines() == [
        "2H 4H 6H 8H, starter KS",
        "Total: 0, which players call nineteen",
        "Four hearts, but a crib flush needs the starter too.",
    ]


def test_score_answers_each_typed_hand_on_its_own_line(cribbage):
    samples = data.load("typed_hands.jsonl")
    given = "".join(f"{sample['text']}\r\n" for sample in samples)
    found = answers(cribbage("score", "-", given=given))
    assert [each.get("total") for each in found] == [each.get("total") for each in samples]
    assert "flush and his nob were not counted" in found[9]["note"]
    for answer, cause in zip(found[-4:], ["5H", "four fives", "3 of the 5", "5Z"], strict=True):
        assert cause in answer["error"]


def test_peg(cribbage):
    cards = ["4C", "6D", "5H"]
    assert answers(cribbage("peg", "4C 6D 5H", "--json")) == [
        {
            "total": 5,
            "cards": cards,
            "items": [
                {"kind": "fifteen", "cards": cards, "points": 2},
                {"kind": "run", "cards": cards, "points": 3},
            ],
        }
    ]
    assert "Fifteen for 2 and a run of three for 3" in cribbage("peg", "4 6 5").stdout


def test_json_says_which_cards_were_read(here):
    [hand] = answers(here("score", "(5H) JH 5C 5D 5S", "--json"))
    assert hand["cards"] == ["JH", "5C", "5D", "5S", "5H"]
    assert hand["starter"] == "5H"
    plays = answers(here("peg", "-", given="9 9 (18-2)\n3 x 2\nx x\n"))
    assert [play["cards"] for play in plays] == [["9", "9"], ["3", "X", "2"], ["X", "X"]]
    assert [play["total"] for play in plays] == [2, 2, 0]
    assert ["note" in play for play in plays] == [False, False, True]


def test_discard_goes_by_the_words_for_whose_crib_it_is(here):
    six = "5H 5C JD 2S 3S KH"
    by_flag = answers(here("discard", six, "--dealer", "--json"))
    assert answers(here("discard", f"{six}, my crib", "--json")) == by_flag
    assert by_flag[0]["cards"] == six.split()
    assert "--dealer says" in here("discard", f"{six}, their crib", "--dealer").stderr


def test_deal(cribbage):
    vector = data.load("deal_vectors.json")[4]
    seeds = [word for seed in vector.pop("seeds") for word in ("--seed", seed)]
    arguments = ["--master", vector.pop("master").upper(), "--hand", str(vector.pop("hand"))]
    assert answers(cribbage("deal", *arguments, *seeds, "--json")) == [vector]
    assert "Non-dealer    QD 4D TH 6D 3H 3S" in cribbage("deal", *arguments, *seeds).stdout


def test_score_takes_the_form(here):
    given = "(KS) 2H 4H 8H\ncrib 2H 4H 6H 8H KS\n2H 4H 6H 8H KS\n"
    hand, crib, unsure = answers(here("score", "-", "--rules", "five-card", given=given))
    assert (hand["total"], hand["starter"], crib["total"]) == (3, "KS", 0)
    assert "for a crib, add --crib" in unsure["error"]


def test_discard_takes_the_form(here):
    given = "5H, 5C JD 2S KH my crib\n5H 5C JD 2S (KH)\n5H 5C JD 2S 3S KH\n"
    five, marked, six = answers(here("discard", "-", "--rules", "partners", given=given))
    assert [len(option["discard"]) for option in five["options"]] == [1] * 5
    assert five["options"][0]["discard"] == ["2S"]
    assert (five["dealer"], five.get("note")) == (True, None)
    assert "only the cards dealt" in marked["error"]
    assert "needs 5 cards" in six["error"]


def test_deal_takes_the_form(here):
    receipt = data.load("forms/three-handed.json")
    [commitment], hand = receipt["commitments"], receipt["hands"][0]
    seeds = [word for seat in commitment["seats"] for word in ("--seed", seat["seed"])]
    command = ["deal", "--master", commitment["house"]["seed"], *seeds, "--hand", "1"]
    [dealt] = answers(here(*command, "--rules", "three-handed", "--json"))
    assert dealt["first_dealer"] == hand["dealer"] == 1
    assert dealt["hands"] == [hand["dealt"][seat] for seat in (2, 0, 1)]
    assert (dealt["to_crib"], dealt["starter"]) == ([hand["deck"][36]], hand["starter"])
    printed = here(*command, "--rules", "three-handed").stdout
    assert f"Dealer's right  {' '.join(hand['dealt'][0])}" in printed


def test_bot_answers_every_line_even_after_a_bad_one(cribbage):
    line = '{"decision": "discard", "hand": ["5H", "5C", "JD", "2S", "3S", "KH"], '
    line += '"dealer": true, "scores": [0, 0]}\n'
    first, bad, again = answers(cribbage("bot", "hard", given=f"{line}nonsense\n{line}"))
    assert first == again == {"cards": ["2S", "3S"]}
    assert list(bad) == ["error"]


@pytest.mark.usefixtures("arena_in_this_process")
def test_a_level_plays_the_same_through_the_protocol(cribbage, here):
    options = ["standard", "--pairs", "8", "--seed", "s", "--json"]
    [inside] = answers(here("arena", "medium", *options))
    assert answers(cribbage("arena", f"exec:{CRIBBAGE} bot medium", *options)) == [inside]
    assert inside["games"] == 16
    assert 0 < inside["win_rate"] < 1


@pytest.mark.usefixtures("arena_in_this_process")
def test_a_level_against_itself_wins_half_as_each_deal_is_played_from_both_seats(here):
    [answer] = answers(here("arena", "easy", "easy", "--pairs", "9", "--json"))
    assert answer["win_rate"] == 0.5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score"], "cards"),
        (["score", "5H 5C 5D JS 5S 6S"], "6 cards"),
        (["score", "5H", "--cribb"], "--cribb"),
        (["discard", "-", "--rules", "seven-card"], "'seven-card' is not a form; the forms are"),
        (["peg", "KH QH JH 2H"], "32"),
        (["peg", ""], "no cards"),
        (["deal", "--master", "00", "--seed", "a", "--hand", "1"], "64 hex"),
        (["deal", "--master", "0" * 64, "--seed", "a:b", "--hand", "1"], "--seed"),
        (["deal", "--master", "0" * 64, "--seed", "a", "--hand", "-1"], "--hand"),
        (["bot", "genius"], "genius"),
        (["arena", "easy", "genius", "--pairs", "1"], "genius"),
        (["arena", "easy", "hard", "--pairs", "0"], "--pairs"),
        (["arena", "easy", "exec:./no-such-bot", "--pairs", "1"], "no-such-bot"),
        (["serve", "--port", "70000"], "--port"),
        (["scroe"], "scroe"),
        (["verify", "no-such-file"], "no-such-file"),
        (["verify", "-"], "not a receipt"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cribbage, here, arguments, cause):
    result = (here if arguments[0] in cli.STANDALONE else cribbage)(*arguments)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert result.stdout == ""
    assert cause in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@host/db"),
        ("DATABASE_URL", "postgresql://me:hunter2@host:port/db"),
        ("REDIS_URL", "localhost:6379"),
        ("CRIBBAGE_COVER_AFTER", "soon"),
        ("CRIBBAGE_CLAIM_AFTER", "-1"),
        ("CRIBBAGE_DEBUG", "maybe"),
    ],
)
def test_a_bad_setting_stops_start_up_with_its_name(cribbage, name, value):
    result = cribbage("serve", "--port", "0", **{name: value})
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert name in line
    assert "hunter2" not in line


def test_serve_names_a_port_that_is_taken(cribbage):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cribbage("serve", "--port", str(taken.getsockname()[1]))
    assert result.returncode == 2
    assert "in use" in result.stderr


def test_serve_starts_from_nothing_with_debug_off_and_keeps_its_secret(tmp_path):
    with Server(tmp_path) as server:
        secret = (tmp_path / "secret-key").read_text()
        assert b"Play the computer" in urlopen(server.url).read()
        with pytest.raises(OSError, match="404") as missing:
            urlopen(f"{server.url}/nothing")
        assert b"There is nothing at this address" in missing.value.read()
    with Server(tmp_path):
        assert (tmp_path / "secret-key").read_text() == secret
    assert len(secret) >= 50
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_verify_gives_a_verdict_and_its_exit_status(cribbage, tmp_path):
    receipt = data.load("receipt.json")
    (tmp_path / "saved.json").write_text(json.dumps(receipt), encoding="utf-16")
    [answer] = answers(cribbage("verify", "saved.json", "--json"))
    assert answer["verdict"] == "verified"
    assert len(answer["checks"]) > 50

    receipt["hands"][2]["scores"][0] += 1
    altered = cribbage("verify", "-", given=json.dumps(receipt))
    assert altered.returncode == 1
    assert altered.stdout.splitlines()[-1].startswith("Failed: hand 3, scores")
    assert not (tmp_path / "data").exists()


def test_verify_tells_a_damaged_receipt_from_a_false_one(here):
    wrapped = here("verify", "-", given=folded(json.dumps(against_the_computer())))
    assert wrapped.returncode == 0
    assert wrapped.stdout.endswith("as marked above: result, players, assisted, game.\n")

    damaged = here("verify", "-", given=UNREADABLE["a digit lost"][0].decode())
    assert damaged.returncode == 2
    assert "this receipt is damaged at hand 2, hand_seed" in damaged.stderr


def test_discard_ranks_all_fifteen(cribbage):
    [answer] = answers(cribbage("discard", "5H 5C JD 2S 3S KH", "--dealer", "--json"))
    assert len(answer["options"]) == 15
    assert answer["options"][0] == {"discard": ["2S", "3S"], "hand": 12.4348, "crib": 6.9388}
    bare, short = answers(cribbage("discard", "-", given="55J23K\n5H\n"))
    assert "not counted" in bare["note"]
    assert "read 1" in short["error"]
