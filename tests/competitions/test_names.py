# ruff: noqa: RUF001 - look-alike letters are the subject
import unicodedata

import pytest
from django.test import Client

from accounts_anon.spelling import key_of
from competitions import names
from competitions.clubs import members
from competitions.files.spreadsheet import Unreadable
from competitions.models import Member
from tests.support.clubs import club_of
from tests.support.factories import PlayerFactory
from tests.support.stored_games import client_of
from tests.uploads import read

pytestmark = pytest.mark.django_db

TOTALS = "Player,Game points,Wins,Spread\n"
ALIKE = [
    ("Ann", "Аnn"), ("Ann", "Αnn"), ("Ann", "A\u200dnn"), ("Ann", "An\u200cn\ufe0f"),
    ("Ann", "A\u034fnn"), ("Ann", "Ａｎｎ"), ("Ann", "𝐀𝐧𝐧"), ("Dave", "Daνe"), ("Ian", "Іan"),
    ("Zoë", "Zоё"), ("José", "Jose\u0301"), ("Ada", "Аԁа"), ("Анна", "Aнна"), ("Егор", "ЕГОР"),
    ("Вера", "вера"), ("Νίκος", "Nίκος"), ("Νίκος", "ΝΊΚΟΣ"), ("O'Neil", "OʼNeil"),
    ("Mary-Jo", "Mary‑Jo"),
]  # fmt: skip
APART = [
    "Анна", "Алла", "Инна", "Вера", "Vera", "Борис", "Boris", "Оля", "Юля", "Ольга", "Олвга",
    "Arnie", "Amie", "Ali", "All", "José", "Jose", "Player 1", "Player l", "Σοφία", "Οοφία",
    "דן", "דו", "花子", "太郎",
]  # fmt: skip
CONFUSING = [
    "Computer",
    "Cоmputer",
    "COMPU\u200dTER",
    "Ηouse  bot",
    "Yοu",
    "a\u3164",
    "...",
    "a\x07",
]


def add(organiser, name):
    address = f"/clubs/{organiser.club_id}/members/add"
    return client_of(organiser.player).post(address, {"names": name}, follow=True)


@pytest.mark.parametrize(("name", "other"), ALIKE)
def test_names_that_look_alike_are_one_in_a_form_and_in_a_file(name, other):
    [organiser] = club_of(1)
    for each in (name, other):
        add(organiser, each)
    assert [each.name for each in members.roll(organiser.club) if each != organiser] == [name]
    games = f"Player,Score,Opponent,Opponent score\n{name},121,X,100\n{other},121,Y,100"
    assert read(games.encode()).totals[name].wins == 2


def test_different_names_stay_apart_in_any_alphabet():
    assert len(set(map(key_of, APART))) == len(APART)
    for alphabet in ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "αβγδεζηθικλμνξοπρστυφχψω"):
        assert len(set(map(key_of, alphabet))) == len(alphabet)


def test_members_are_listed_in_their_own_alphabets_order():
    [organiser] = club_of(1)
    add(organiser, "Вера, Борис, Анна, Zed")
    assert list(map(str, members.roll(organiser.club))) == ["A", "Zed", "Анна", "Борис", "Вера"]


@pytest.mark.parametrize("name", CONFUSING)
def test_a_confusing_name_is_refused_for_a_player_for_a_member_and_in_a_file(name):
    assert Client().post("/settings/name", {"name": name}).status_code == 422
    add(club_of(1)[0], name)
    assert Member.objects.count() == 1
    with pytest.raises(Unreadable):
        read(f"{TOTALS}{name},2,1,5".encode())


@pytest.mark.parametrize("bye", ["bye", "ВУЕ", "ΒΥΕ", "B\u200dYE", "Spare chair"])
def test_whatever_looks_like_the_spare_chair_is_no_member(bye):
    assert "means the spare chair" in add(club_of(1)[0], bye).text
    assert list(read(f"Player,Score,Opponent,Opponent score\nA,,{bye},".encode()).totals) == ["A"]


def test_a_hidden_name_does_not_come_back_in_other_letters():
    client = client_of(PlayerFactory(hidden_name="Rude"))
    assert "hid that name" in client.post("/settings/name", {"name": "Rudе"}).text


def test_names_stored_under_older_rules_stay_apart_and_can_be_edited():
    [organiser] = club_of(1)
    club, client = organiser.club, client_of(organiser.player)
    stored = [club.members.create(name=name) for name in ("Ann", "Аnn", "Computer")]
    assert members.named(club, ["ANN", "аnn"]) == stored[:2]
    for member in stored:
        client.post(
            f"{member.get_absolute_url()}/change",
            {"do": "save", "name": member.name, "is_guest": "on"},
        )
    assert club.members.filter(is_guest=True).count() == 3


def test_no_long_text_is_ever_normalised(monkeypatch):
    long, lengths, normalise = "a" + "\u0301\u0316" * 5000, [], unicodedata.normalize

    def measuring(form, text):
        lengths.append(len(text))
        return normalise(form, text[:1000])

    [organiser] = club_of(1)
    monkeypatch.setattr(unicodedata, "normalize", measuring)
    for work in (names.tidied, names.key_of, names.alphabetical):
        work(long)
        work(f"'{long}")
    client, club = client_of(organiser.player), organiser.club
    fields = dict.fromkeys(("name", "called", "names", "seed_words", "key"), long)
    for address in ("/clubs", "/settings/name", "/settings/words", "/recover"):
        assert client.post(address, fields).status_code == 422
    assert Client().post(f"/clubs/join/{club.invitation}", fields).status_code == 422
    assert "holds 60" in add(organiser, long).text
    for do in ("rename", "delete"):
        client.post(f"{club.get_absolute_url()}/settings", fields | {"do": do})
    client.post(organiser.get_absolute_url(), fields | {"do": "save"})
    for row in (f"{long},2,1,5", f"A,{long},1,5"):
        with pytest.raises(Unreadable):
            read((TOTALS + row).encode())
    assert 0 < max(lengths) < 300
