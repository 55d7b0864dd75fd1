import json
import random
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from competitions.files.spreadsheet import LARGEST, Unreadable
from tests import data
from tests.support.clubs import as_rows
from tests.support.server import CRIBBAGE
from tests.uploads import read, reading
from web.commands import BadInput
from web.decoding import decode

FILE = Path(data.__file__).with_name("night.csv")
NIGHT = FILE.read_text()
HEADER = "Round,Player,Score,Opponent,Opponent score\n"
GAMES = HEADER.removeprefix("Round,")
TOTALS = "Player,Game points,Wins,Spread\n"


def standings(contents):
    found = read(contents).standings()
    return as_rows(found)


def by_column(change):
    return "\n".join(",".join(change(line.split(","))) for line in NIGHT.splitlines())


def mirrored(cells):
    return [cells[0], *cells[3:], *cells[1:3]]


def command(*arguments):
    return subprocess.run([CRIBBAGE, "standings", *arguments], capture_output=True, text=True)


def test_the_command_ranks_a_night_with_no_database(tmp_path):
    environment = {"CRIBBAGE_DATA_DIR": str(tmp_path)}
    printed = subprocess.check_output([CRIBBAGE, "standings", FILE, "--json"], env=environment)
    assert json.loads(printed) == data.load("night.json")
    assert not list(tmp_path.iterdir())


def test_the_command_refuses_in_one_line():
    run = subprocess.run(
        [CRIBBAGE, "standings", "-"], input=HEADER + "1,A,9,B,8", capture_output=True, text=True
    )
    assert run.returncode == 2
    assert run.stderr.startswith("cribbage standings: Row 2: the game has no winner")
    assert run.stderr.count("\n") == 1


AS_SAVED = {
    "semicolons": NIGHT.replace(",", ";"),
    "tabs, as Excel's Unicode text": NIGHT.replace(",", "\t").encode("utf-16"),
    "a byte-order mark": NIGHT.encode("utf-8-sig"),
    "an old Mac's line ends": NIGHT.replace("\n", "\r"),
    "a title": f'Peggers; "Tuesday, 6 January\n,,,,\n{NIGHT}',
    "a line that names the separator": "sep=;\n" + NIGHT.replace(",", ";"),
    "empty rows": NIGHT.replace("\n", "\n\n,,,,\n"),
    "a heading for each round": NIGHT.replace("2,Player A", f"Round 2,,,,\n{HEADER}2,Player A"),
    "columns reversed": by_column(reversed),
    "no rounds": by_column(lambda cells: cells[1:]),
    "an extra column": by_column(lambda cells: ["notes", *cells]),
    "all quoted": by_column(lambda cells: [f'"{cell}"' for cell in cells]),
    "capitals": NIGHT.replace(HEADER, HEADER.upper().replace("T S", "T_S")),
    "two called Score": NIGHT.replace("Opponent score", "Score"),
    "stray case and spaces": NIGHT.replace("3,Player A", "3, player\N{NO-BREAK SPACE} a "),
    "past the game hole": NIGHT.replace("121", "127"),
    "scientific notation": NIGHT.replace("121", "1.21E+02"),
    "decimals": NIGHT.replace(",", ";").replace("121", "121,00"),
    "a heading on two lines": NIGHT.replace("Opponent score", '"Opponent\r\nscore"'),
    "commas in a heading": NIGHT.replace(",", ";").replace("score", "score;Notes, if any, at all"),
    "a title of headings": f"Player, score and opponent,Round,Wins,Spread\n{NIGHT}",
    "a dated title on each page": f"6 Jan 2026\n{NIGHT}".replace(
        "2,Player A", "6 Jan 2026\n2,Player A"
    ),
    "a dated footer": f"{NIGHT}Printed 7/1/2026",
    "one date": by_column(lambda cells: ["Date" if "Round" in cells else "6/1/26 19:30", *cells]),
    "from both cards": NIGHT + by_column(mirrored).partition("\n")[2],
    "from both cards, with no rounds": by_column(lambda cells: cells[1:])
    + "\n"
    + by_column(lambda cells: mirrored(cells)[1:]).partition("\n")[2],
    "named rounds": NIGHT.replace("\n1,", "\nRound 1,").replace("\n2,", "\n2nd,"),
}


@pytest.mark.parametrize("name", AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_standings(name):
    assert standings(AS_SAVED[name]) == data.load("night.json")["standings"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-8-sig"])
def test_a_name_keeps_its_accents(encoding):
    found = standings(f"“Peggers”\n{HEADER}1,Søren O’Neil,121,Muñoz,90".encode(encoding))
    assert [each["player"] for each in found] == ["Søren O’Neil", "Muñoz"]


@pytest.mark.parametrize("row", ["1,A,0,BYE,121", "1,A,,bye,", "1,Bye,x,A,y"])
def test_a_bye_is_a_win_by_ten_whatever_the_scores_say(row):
    assert standings(HEADER + row) == [
        {"place": 1, "player": "A", "game_points": 2, "wins": 1, "spread": 10, "plus": 10}
    ]


def test_a_row_for_each_player_has_no_plus_points():
    rows = "C,4,2,\N{MINUS SIGN}7\nA,9,4,+31\nB,9,4,31\nD,4,2,(55)\nTotal,26,12,0"
    found = standings(TOTALS + rows)
    assert [(each["place"], each["spread"]) for each in found] == [
        (1, 31),
        (1, 31),
        (3, -7),
        (4, -55),
    ]
    assert {each["plus"] for each in found} == {None}


REFUSED = {
    f"Title\n{HEADER}\n1,A,120,B,90": "Row 4: the game has no winner",
    f"{HEADER}1,A,121,B,122": "Row 2: the game has two winners",
    f"{HEADER}1,A,121,B,9o": "Row 2: Opponent score is '9o', which is not a whole number",
    f"{HEADER}1,A,121,B,90.5": "not a whole number",
    f"{HEADER}1,A,121,B,-3": "can’t be less than 0",
    f"{HEADER}1,A,121,B": "Row 2: Opponent score is empty",
    f"{HEADER}1,A,121, a,90": "Row 2: A plays against themself",
    f"{HEADER}1,A,121,B,90\n1,C,121,b,90": "Row 3: B plays twice in round 1, here and in row 2",
    f"{HEADER}1,A\0,121,B,90": "Row 2, under Player: A name can’t hold invisible",
    f'{HEADER}1,A,121,B,90,"a note\n2,A,121,B,90': "Row 2: it can’t be split into cells",
    f"{TOTALS}A,2,1,5\na,2,1,5": "Row 3: A has a row already",
    "Player,Score,Opponent\nA,121,B": "no Opponent score column",
    "Player,Name,Game points,Wins,Spread\n": "more than one Player column",
    f"{HEADER}1,A,151,B,90": "Row 2: 151 is no score",
    f"{HEADER}1,A,61,B,40": "--rules short",
    f"{HEADER}1,BYE,121,Computer,40": "Row 2: the game has no player",
    f"{HEADER}1,A,121,B,100\n2,A,121,C,95\n1,B,101,A,121\n2,C,95,A,121": (
        "Rows 2 and 4 disagree about B’s score, 100 against 101"
    ),
    f"{HEADER}1,A,121,B,100\n1,B,121,A,100": "Rows 2 and 3 disagree about who won",
    f"{HEADER}1,A,121,B,100\n,A,121,C,100": "A blank Round is taken to be the one above",
    f"Game,{GAMES}1,A,121,B,100\n2,B,100,A,121\n3,A,121,C,80\n4,C,80,A,121": "numbers differ",
    GAMES + "A,121,B,90\nC,121,D,100\n" * 2 + "E,121,F,99": "Most games are listed twice",
    GAMES + "A,121,B,90\nA,121,C,100\n" * 2 + "B,121,C,99\nB,121,C,98": "Rows 2 and 4 may be",
    f"Date,{GAMES}6/1/226,A,121,B,90": "Row 2: its date is in the year 226",
    f"Date,{GAMES}6/1/20266,A,121,B,90": "Row 2: its date is in the year 20266",
    f"{GAMES}A,121,B,90\nNext week: bring cake,,,": "If that is a note",
    f"{TOTALS}A,13,6,94\nB,6,3,-9400": "Row 3: 3 wins can’t make a spread of -9400",
    f"{TOTALS}A,13,6,94\nB,6,3,-94\n,4,2,0": "Row 4: Player is empty",
    f"{HEADER},A,121,B,90\n,B,90,A,121\n,A,121,C,9\n,C,8,A,121": "no row mirrors row 4",
    HEADER + ",A,121,B,90\n,A,121,C,9\n" * 2: "Rows 2 and 4 may be one game or two",
    f"{TOTALS}A,7,2,5": "Row 2: 2 wins can’t make 7 game points",
    f"{TOTALS}A,0,0,+5": "Row 2: 0 wins can’t make a spread of +5",
    f"{TOTALS}A,2,1,940": "1 win can’t make a spread of +940",
    f"{TOTALS}A,999998,499999,5": "more than a season holds",
    f"{TOTALS}A,2,1,{'9' * 5000}": "Spread is '999",
    f"{HEADER}{2**31},A,121,B,9": "Round is '2147483648'",
    f"{TOTALS}A\x1b[0m,2,1,5": "control characters",
    f"{TOTALS}'{'A' * 100_000},2,1,5": "A name holds 60",
    f"{TOTALS}{'A' * 900_000},2,1,5": "no cell is pages long",
    HEADER.strip() + ",Score" * 166_000: "Row 1: it has 166,005 cells",
    f"Date,{TOTALS}6 Jan 2620,A,2,1,5": "Row 2: its date is in the year 2620",
    f"Date,{TOTALS}0026-01-06,A,2,1,5": "Row 2: its date is in the year 26",
    f"Date,{GAMES}31 Feb 2026,A,121,B,90": "Row 2: there is no such date as '31 Feb 2026'",
    f"Date,{GAMES}13/1/26,A,121,B,9\n1/20/26,A,121,B,9": "Row 3: '1/20/26' is month-first, but",
    f"{GAMES}#REF!,121,B,90": "Row 2: Player is #REF!, which is a formula’s error",
    "Name,Card\nA,12 and 5": "Row 2: Card is '12 and 5', and not points, wins and spread",
    "Name,Card\nA,5/12 +9": "Row 2: 12 wins can’t make 5 game points",
    "Name,GP,W,+/-\nA,,,+9": "Row 2: Game points is empty",
    "Name,GP,W-L,+/-\nA,13,3-Jun,9": "Row 2: Wins is the date '3-Jun'",
    "Name,GP,W,Plus,Minus\nA,13,6,120,2o": "Row 2: Minus is '2o'",
    "Name,GP,W,Plus\nA,13,6,120": "no Spread column",
    "Name,GP,Total\nA,12,840": "no Wins column",
    HEADER: "no results",
    "": "No header",
    "PK\3\4": "can’t be opened",
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=REFUSED.values())
def test_a_fault_is_refused_with_its_row(text, cause):
    with pytest.raises(Unreadable) as refusal:
        read(text.encode())
    assert cause in str(refusal.value)


def test_the_limit_is_one_megabyte():
    assert read(NIGHT.ljust(LARGEST, "\n").encode()).totals
    with pytest.raises(Unreadable, match="1 MB"):
        read(NIGHT.ljust(LARGEST + 1, "\n").encode())


SAMPLES = FILE.with_name("results")


@pytest.mark.parametrize("case", data.load("results/expected.jsonl"), ids=lambda case: case["file"])
def test_each_sample_has_its_right_value(case, capsys):
    arguments = "standings", str(SAMPLES / case["file"]), "--json", *case["options"]
    if "refused" in case:
        with pytest.raises(BadInput) as refusal:
            call_command(*arguments)
        assert case["refused"] in str(refusal.value).lower().replace("’", "'")
        return
    call_command(*arguments)
    printed, noted = capsys.readouterr()
    answer = json.loads(printed)
    places = [each["place"] for each in answer["standings"]]
    assert case.get("leader", {}).items() <= answer["standings"][0].items()
    assert case.get("places", places) == places
    assert case.get("nights", []) == [each["date"] for each in answer.get("nights", [])]
    assert not noted


def test_a_guessed_encoding_is_named_and_an_unknown_one_refused():
    run = command(SAMPLES / "windows-1250.csv", "--json")
    assert json.loads(run.stdout)["encoding"] == "cp1252"
    assert "read as cp1252" in run.stderr
    for encoding, cause in (("klingon", "is no encoding"), ("utf-8", "is not utf-8 text")):
        with pytest.raises(Unreadable, match=cause):
            read((SAMPLES / "windows-1250.csv").read_bytes(), encoding=encoding)


def test_a_macintosh_file_is_read_once_it_is_named():
    saved = f"{HEADER}1,José,121,Zoë,90".replace("\n", "\r\n").encode("mac_roman")
    assert list(read(saved, encoding="macintosh").totals) == ["José", "Zoë"]


@given(st.text(st.characters(codec="utf-8")))
def test_good_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == (text.removeprefix("\ufeff"), "utf_8")


def test_from_both_cards_a_bye_is_listed_once_and_a_repeated_score_is_two_games():
    rows = ",A,121,B,100\n,A,121,B,100\n,A,,BYE,\n,B,100,A,125\n,B,100,A,121"
    assert standings(HEADER + rows)[0]["wins"] == 3


def test_a_score_of_150_is_the_game_hole():
    assert standings(f"{HEADER}1,A,150,B,100")[0]["spread"] == 21


def test_a_volunteers_places_part_nobody_without_plus_points():
    found = standings(f"Place,{TOTALS}1,B,2,1,5\n2,A,2,1,5")
    assert [each["place"] for each in found] == [1, 1]


ONE, TWO = "A,121,B,100\n", "A,121,B,100\nC,121,D,80\n"
MIRROR, SUMMED = "B,100,A,121\n", f"{TOTALS}A,13,6,94\nB,6,3,-94\n"


def dated(heading, one, other):
    return f"{heading},{GAMES}{one},A,121,B,100\n{other},C,121,D,80"


READS_AS = {
    f"{GAMES}Round 1,,,\n{ONE}Round 2,,,\n{MIRROR}": f"{HEADER}1,{ONE}2,{ONE}",
    f"{HEADER}1,,,,\n,{ONE}2,,,,\n,{MIRROR}": f"{HEADER}1,{ONE}2,{ONE}",
    f"Game,{GAMES}1,{ONE}2,{MIRROR}": f"{HEADER}1,{ONE}2,{ONE}",
    f"Game,{GAMES}1,{ONE}1,{MIRROR}": GAMES + ONE,
    f"{HEADER}1,{ONE},{MIRROR}2,A,121,C,80\n,C,80,A,121": f"{GAMES}{ONE}A,121,C,80",
    f"{HEADER}1,{ONE}1,{MIRROR}1,C,121,D,80": GAMES + TWO,
    f"{HEADER}1,C,121,BYE,111\n1,BYE,111,C,121": f"{GAMES}C,,BYE,",
    f"{GAMES}{ONE}C,121,BYE,111\nBYE,111,C,121": f"{GAMES}{ONE}C,,BYE,",
    "Name,Card\nA,13/6 +94\nB,6-3 (\N{MINUS SIGN}94)\nC,absent": SUMMED,
    "Name,Card\nA,13/6/94\nB,6/3 -94": SUMMED,
    f"{TOTALS}A,13,6,94+\n,,,,4.5\nB,6,3,94-": SUMMED,
    f"Version 1.2.3\nJoined,{TOTALS}1 May 2001,A,13,6,94\n2 May 1999,B,6,3,-94": SUMMED,
    "Member,Pts,W,+ / -\nA,13,6,94\nC,-,-,-\nB,6,3,-94\nD": SUMMED,
    "Winner,Score,Loser,Score\nA,121,B,100": GAMES + ONE,
    "Player 1,Player 2,Score 1,Score 2,Winner\nB,A,100,121,A": GAMES + ONE,
    f"{GAMES}{ONE}\n{TOTALS}A,2,1,21\nB,0,0,-21": GAMES + ONE,
    f"{SUMMED}Sum,19,9,0": SUMMED,
    f"{SUMMED}Club total,19,9,0\nAverage,9.5,4.5,0": SUMMED,
    f"{SUMMED},19,9,0": SUMMED,
    f"Date,{HEADER}6/1/26,1,{ONE}Total,1,,121,,100": GAMES + ONE,
    f"Game points,{GAMES}2,A,121,B,80": f"{GAMES}A,121,B,80",
    f"Form,{GAMES}short,{ONE}": GAMES + ONE,
    f"Plus,{TOTALS}94,A,13,6,94\n0,B,6,3,-94": SUMMED,
    f"Plus,{TOTALS}yes,A,13,6,94\n,B,6,3,-94": SUMMED,
    "Name,GP,W,+,-\nA,13,6,94,\nB,6,3,,94\nC,0,0,0,0\nD,,,,": SUMMED,
    "Name,GP,W,Spread (+),Spread (-)\nA,13,6,94,-\nB,6,3,-,-94": SUMMED,
    "Name,GP,W,-/+\nA,13,6,94\nB,6,3,-94": SUMMED,
    "Name,Points,W-L,Spread\nA,13,6-3,94\nB,6,3 \N{EN DASH} 6,-94\nC,0,0-0,0": SUMMED,
    "Name,GP,W,W/L,Spread\nA,13,6,2.0,94\nB,6,3,0.5,-94\nC,0,,,": SUMMED,
    "First name,Last name,Score,First name,Last name,Opponent score\nA,Lee,121,B,Lee,100": (
        f"{GAMES}A Lee,121,B Lee,100"
    ),
    dated("Date", "6/1/2026", "06/01/2026"): GAMES + TWO,
    dated("Date", "6 Jan 2026", "2026-01-06"): GAMES + TWO,
    dated("Date", "6 Jan 2026", '""""'): GAMES + TWO,
    dated("Date", "6.1.2026 19.05", "6.1.2026 19.25"): GAMES + TWO,
    dated("Night", "Tuesday", "Tue"): GAMES + TWO,
    f"{GAMES}{ONE},,,,Marge 2 skunks\nC,121,D,80": GAMES + TWO,
    f"{GAMES}{ONE},,,,Next meeting 13 Jan\nC,121,D,80": GAMES + TWO,
    f"{GAMES}{ONE},,,,Ann is 80 on 13 Jan\nC,121,D,80": GAMES + TWO,
}


@pytest.mark.parametrize(("text", "clean"), READS_AS.items())
def test_a_file_as_people_type_it_reads_as_a_clean_one(text, clean):
    assert standings(text) == standings(clean)


@pytest.mark.parametrize(
    ("header", "row"),
    [("First name,Last name", "Ann,Lee"), ("Surname,Forename", "Lee,Ann"),
     ("Last,First", "Lee,Ann"), ("Player,First name,Last name", "Ann Lee,Annabel,Lee"),
     ("Name,Surname", "Ann,Lee"), ("Name,Surname", "Ann Lee,Lee"), ("Name,First name", "Lee,Ann"),
     ("Player #,First name,Last name", "7,Ann,Lee"), ("Team,First name,Surname", "Reds,Ann Lee,")],
)  # fmt: skip
def test_a_name_in_two_columns_is_one_name(header, row):
    assert list(read(f"{header},GP,W,+/-\n{row},13,6,94").totals) == ["Ann Lee"]


def test_plus_and_minus_give_the_spread_and_the_plus_points():
    found = standings("Name,GP,W,Plus,Minus\nA,13,6,120,26\nB,13,6,130,-36\nC,0,0,,188")
    figures = [(each["player"], each["spread"], each["plus"]) for each in found]
    assert figures == [("B", 94, 130), ("A", 94, 120), ("C", -188, 0)]


@pytest.mark.parametrize("cy", ["Cy (guest)", "Cy[Visitor]", "Cy - guest", "Guest: Cy"])
def test_a_guest_is_marked_beside_their_name(cy):
    night = read(f"{GAMES}Al Guest,121,{cy},90\nCy,121,Al Guest,99")
    assert {name: e.is_guest for name, e in night.people.items()} == {"Al Guest": False, "Cy": True}


def test_a_guest_is_marked_in_a_column():
    night = read(f"Guest?,{TOTALS}Y,A,13,6,94\nNo,B,6,3,-94")
    assert [each.is_guest for each in night.people.values()] == [True, False]


def games_of_a_night(players, seed):
    chance, seats = random.Random(seed), [f"P{n}" for n in range(players)]
    for _ in range(9):
        for board in range(players // 2):
            scores = [121, 120 - min(59, int(abs(chance.gauss(0, 19))))]
            chance.shuffle(scores)
            yield list(zip((seats[board], seats[-1 - board]), scores, strict=True))
        seats.insert(1, seats.pop())


def typed(games):
    return GAMES + "".join(f"{a},{mine},{b},{theirs}\n" for (a, mine), (b, theirs) in games)


@pytest.mark.parametrize("players", [4, 6, 8])
def test_a_rematch_that_mirrors_a_game_by_chance_is_another_game(players):
    for seed in range(100):
        chance = random.Random(seed)
        games = [chance.sample(each, 2) for each in games_of_a_night(players, seed)]
        assert len(read(typed(games).encode()).games) == len(games)


@pytest.mark.parametrize("players", [4, 8, 24])
def test_one_card_typed_twice_is_noticed_however_large_the_night(players):
    games = list(games_of_a_night(players, seed=1))
    card = [each[::-1] for each in games if each[0][0] == "P0"]
    with pytest.raises(Unreadable, match="may be one game or two"):
        read(typed(games + card).encode())


def test_a_slip_among_games_to_121_is_not_taken_for_a_game_to_61():
    with pytest.raises(Unreadable, match=r"neither 12 nor 85 is 121\.$"):
        read(f"{GAMES}Cy,121,Di,90\nAda,12,Ben,85".encode())


CELLS = st.sampled_from(
    ["A", "B", "BYE", "'BYE", "Computer", "121", "0", "2", "-1", "", '"', "1/1/1"]
)


@given(
    st.sampled_from([HEADER, TOTALS, f"Place,Plus,{TOTALS}", f"Game points,Form,Date,{HEADER}"]),
    st.lists(st.lists(CELLS | st.text(max_size=3), max_size=8), max_size=5),
)
def test_any_rows_give_standings_or_a_refusal(header, rows):
    with suppress(Unreadable):
        for night in reading(header + "\n".join(map(",".join, rows))).nights:
            assert night.standings()[0].place == 1


@pytest.mark.parametrize("place", [1, 12])
def test_one_game_from_both_cards_is_not_lost_among_many_that_are_listed_once(place):
    rows = [f"P{n},121,Q{n},{100 + n}" for n in range(12)]
    rows.insert(place, "Q0,100,P0,121")
    with pytest.raises(Unreadable, match=f"Rows 2 and {place + 2} may be one game or two"):
        read("\n".join(["Player,Score,Opponent,Opponent score", *rows]).encode())
