"""The same spellings, through every place that takes cards."""

import json
import re
from functools import partial
from io import StringIO

import pytest
from django.core.management import call_command
from hypothesis import assume, given
from hypothesis import strategies as st

from games.engine.cards import JACK, PACK, RANK_NAMES, SUIT_NAMES, NotationError, codes, parse_cards
from games.engine.notation import read_cards, read_few, read_play, read_starter, read_whole_play
from games.engine.show import show_items
from games.positions.position import Impossible
from games.positions.typed import read_position
from web.commands import BadInput

pytestmark = pytest.mark.django_db


def ranks(card):
    return str(card)[0].replace("T", "10")


def each(spell, between=" "):
    return lambda cards: between.join(spell(card) for card in parse_cards(cards))


SPELLINGS = {
    "codes": each(str),
    "small": each(lambda card: str(card).lower(), ","),
    "run together": each(lambda card: ranks(card) + str(card)[1].lower(), ""),
    "dashes": each(lambda card: ranks(card) + "♣♦♥♠"[card.suit], "-"),
    "emoji": each(lambda card: f"{ranks(card)}{'♣♦♥♠'[card.suit]}\ufe0f", "\u00a0"),
    "suit first": each(lambda card: "♣♦♥♠"[card.suit] + ranks(card)),
    "words": each(lambda card: f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}", ", "),
    "a list": lambda cards: json.dumps(cards.split()),
}
SIX, KEPT, THROWN, STARTER, LAID = "2H 4H TH QH 9C KD", "2H 4H TH QH", "9C KD", "AH", "TH 5S"
FIVE = f"{KEPT} {STARTER}"


def command(*arguments):
    call_command(*arguments, "--json", stdout=(out := StringIO()))
    return json.loads(out.getvalue())


def on_view(page, part):
    return re.findall(r'data-card="(..)"', page.partition(f'id="{part}"')[2].partition("</div>")[0])


POSITION = {"cards": SIX, "threw": THROWN, "starter": STARTER, "play": LAID}


def in_a_position(client, path, field, text):
    page = client.get(path, POSITION | {field: text}, follow=True)
    if page.status_code != 200 or 'id="error"' in page.text:
        return page.text
    view = page.context["felt"].view
    found = {
        "cards": [card for card in parse_cards(SIX) if card in view.dealt],
        "threw": view.discarded,
        "starter": [view.starter],
        "play": view.sequence,
    }
    return codes(found[field])


def on_a_page(client, path, part, text):
    page = client.get(path, {"cards": text}).text
    return on_view(page, part) or page


def as_own_discard(client, text):
    page = client.get("/count", {"cards": SIX, "threw": text})
    return codes(sorted(page.context["own"] or ())) or page.text


def by_a_command(name, text):
    try:
        return command(name, text)["cards"]
    except BadInput as cause:
        return str(cause)


def places(client):
    """Each with some cards, and a function from them as typed to those taken, or the refusal."""
    for path in ("/position", "/position/play", "/drills/pegging"):
        for field, cards in POSITION.items():
            yield f"{path} {field}", cards, partial(in_a_position, client, path, field)
    yield "/count five", FIVE, partial(on_a_page, client, "/count", "as-read")
    yield "/count six", SIX, partial(on_a_page, client, "/count", "as-read")
    yield "/count threw", THROWN, partial(as_own_discard, client)
    yield "/drills/counting", FIVE, partial(on_a_page, client, "/drills/counting", "held")
    for name, cards in (("score", FIVE), ("peg", LAID), ("discard", SIX)):
        yield name, cards, partial(by_a_command, name)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_place_reads_the_same_spellings(client, spelling):
    for place, cards, read in places(client):
        assert read(SPELLINGS[spelling](cards)) == cards.split(), place


@pytest.mark.parametrize(
    ("slip", "cause"),
    [(" 5Z", "5Z"), (" 11", "one card or two"), ("\u0301\u0316" * 200, "too long")],
    ids=["no such suit", "eleven", "long"],
)
def test_every_place_refuses_the_same_slips_with_the_same_cause(client, slip, cause):
    for place, cards, read in places(client):
        assert cause in read(cards + slip), place


def best_on(page):
    return [each[0] for each in re.findall(r'data-card="(..)"', page.partition('id="best"')[2])[:2]]


def test_typed_suits_stay_and_the_flush_is_kept(client):
    typed = "2h 4h 10h Qh 9 K"
    page = client.get("/position", {"cards": typed, "me": 115, "them": 117}).text
    assert best_on(page) == ["9", "K"]
    assert {"2H", "4H", "TH", "QH"} < set(on_view(page, "held"))
    in_full, in_part = (command("discard", text)["options"][0] for text in (SIX, typed))
    assert (in_part["discard"], in_part["hand"]) == (["9", "K"], in_full["hand"])
    counted = client.get("/count", {"cards": f"{typed}, 115 to 117"})
    assert f"{in_full['hand']:.2f}" in counted.text
    assert [card.name.split()[0] for card in counted.context["throws"][0].cards] == ["nine", "king"]


def test_his_nob_stays_when_only_the_jack_and_the_starter_have_suits(client):
    seen = read_position("JH 5 5 Q", starter="8H").position.seen
    assert "nob" in {item.kind for item in show_items(seen.hand, seen.starter)}
    page = client.get("/count", {"cards": "JH 5 5 Q"}).text
    assert '<th scope="row">8</th><td>10</td><td>10</td><td>11</td><td>10</td>' in page


def test_a_card_with_no_suit_earns_nothing_by_one_in_a_discard():
    def means(text):
        options = command("discard", text)["options"]
        return {"".join(card[0] for card in each["discard"]): each["hand"] for each in options}

    assert means("J 2 7H 8C 3 K") == means("J 2 7 8 3 K")
    assert means("JH 2 7 8 3 K")["2K"] > means("J 2 7 8 3 K")["2K"]


@given(st.data())
def test_suits_that_are_filled_in_never_change_a_count_unless_the_pack_forces_them(data):
    pack = data.draw(st.sampled_from([PACK, PACK[2::4], (*PACK[16:20], *PACK[40:44])]))
    cards = data.draw(st.lists(st.sampled_from(pack), min_size=5, max_size=5, unique=True))
    assume(sum(card.rank == JACK for card in cards[:4]) < 4)  # One of them must be his nob.
    *hand, starter = (str(card)[: data.draw(st.integers(1, 2))] for card in cards)
    try:
        counted = read_cards(f"{' '.join(hand)} cut {starter}")
        seen = read_position(" ".join(hand), starter=starter).position.seen
    except NotationError as cause:
        assert re.search("meant for all|plural|word or the ace", str(cause))  # noqa: PT017
        return
    assert {each for each in (*hand, starter) if each[1:]} <= {*codes((*seen.hand, seen.starter))}
    kinds = sorted(item.kind for item in show_items(seen.hand, seen.starter))
    assert kinds == sorted(item.kind for item in counted.show_items(crib=False))


@pytest.mark.parametrize(
    ("cards", "typed", "plain"),
    [
        ("4-8-9-K", "4 4 (8-2)", "4 4"),
        ("7-8-9-K", "7 7 for 2", "7 7"),
        ("7-8-9-K", "7 7 for two", "7 7"),
        ("7-8-9-K", "7 7 (+2)", "7 7"),
        ("4-8-9-K", "4 4 [+2] 8 A (+0)", "4 4 8 A"),
        ("7-8-9-K", "7 7 is 2", "7 7"),
        ("7-8-9-K", "7 7 fourteen for two", "7 7"),
        ("7-8-9-K", "7 7 and a pair for 2", "7 7"),
        ("4-8-9-K", "4 9 K A 5 (29-1)", "4 9 K A 5"),
        ("4-8-9-K", "4 9 K A go 5 1 for the go", "4 9 K A 5"),
        ("4-8-9-K", "4 9 K A 5 and a go", "4 9 K A 5"),
    ],
)
def test_calls_are_left_out_of_a_position_as_they_are_by_peg(cards, typed, plain):
    assert read_position(cards, play=typed) == read_position(cards, play=plain)
    assert command("peg", typed) == command("peg", plain)


def test_a_call_is_of_the_count_that_it_stands_in():
    assert read_whole_play("K Q 9 2 (31-2) 7 8 (15-2)") == read_whole_play("K Q 9 2 7 8")
    with pytest.raises(NotationError, match="the cards before it count 15"):
        read_whole_play("K Q 9 2 (31-2) 7 8 (16-2)")


@pytest.mark.parametrize(
    ("typed", "scores", "dealer"),
    [
        ("5h 5c jd 2s 3s kh my crib", (0, 0), True),
        ("I'm dealing, 5h 5c jd 2s 3s kh", (0, 0), True),
        ("5h 5c jd 2s 3s kh, I am not the dealer", (0, 0), False),
        ("119*-113 2-5-6-8-9-Q", (119, 113), True),
        ("2-5-6-8-9-Q (119–113*)", (119, 113), False),
        ("0*-0 2 5 6 8 9 Q", (0, 0), True),
        ("8*-9 2 5 6 8 9 Q", (8, 9), True),
        ("45-67 2 5 6 8 9 Q", (45, 67), False),
        ("2 5 6 8 9 Q 15-12*", (15, 12), False),
        (
            "I have 115, he has 117. What should I throw from 2 5 6 8 9 Q as dealer?",
            (115, 117),
            True,
        ),
    ],
)
def test_the_words_round_a_deal_are_honoured_everywhere(client, typed, scores, dealer):
    view = client.get("/position", {"cards": typed}).context["felt"].view
    assert (len(view.hand), view.scores, view.dealer == 0) == (6, scores, dealer)
    whose = "your" if dealer else "their"
    assert (
        f"At {scores[0]}–{scores[1]}, with {whose} crib"
        in client.get("/count", {"cards": typed}).text
    )
    answer = command("discard", typed)
    assert answer["dealer"] == dealer
    assert ("play no part" in answer.get("note", "")) == bool(
        re.search(r"\d\d|0", typed) or scores[0]
    )


@pytest.mark.parametrize("path", ["/position", "/count"])
@pytest.mark.parametrize(
    ("words", "boxes", "cause"),
    [
        ("their crib", {"dealer": "on"}, "the crib is theirs, but “You deal” is ticked"),
        ("my crib", {"dealer": "0"}, "the crib is yours, but “You deal” is not ticked"),
        ("119*-113", {"me": 100}, "119 to 113, are not those in the boxes"),
    ],
)
def test_words_and_boxes_that_disagree_are_said_to(client, path, words, boxes, cause):
    page = client.get(path, {"cards": f"{SIX} {words}", **boxes}).text
    assert cause in page
    assert "<table" not in page


def test_an_empty_box_gives_way_to_the_words_and_says_so(client):
    assert "You deal, as you typed" in client.get("/position", {"cards": f"{SIX} my crib"}).text


@pytest.mark.parametrize(
    "typed",
    [
        "3-3-4-5 with a 5 as the starter",
        "3 3 4 5 with a cut of 5",
        "3h 3c 4h 5d with the 5s as cut",
        "3 3 4 5 5 and a double run is sixteen",
    ],
)
def test_a_starter_named_in_a_sentence(client, typed):
    assert command("score", typed)["total"] == 20
    assert 'class="count-total">20' in client.get("/count", {"cards": typed}).text
    assert "Right." in client.get("/drills/counting", {"cards": typed, "total": 20}).text


def test_the_ace_of_spades_is_not_taken_for_a_word():
    assert codes(read_cards("2h 3h 4h as the cut was 5h").cards) == ["2H", "3H", "4H", "AS", "5H"]


def test_a_starter_may_be_typed_with_the_cards_or_after_an_article():
    plain = read_position("JH 5 5 Q", starter="8H")
    assert read_position("JH 5 5 Q with an 8H as the starter") == plain
    assert read_position("JH 5 5 Q", starter="a 8H") == plain
    with pytest.raises(Impossible, match="two starters"):
        read_position("JH 5 5 Q cut 8H", starter="9H")


def test_a_discard_with_no_suit_is_asked_about_where_a_flush_turns_on_it():
    with pytest.raises(NotationError, match="which eight you threw"):
        read_position("2H 4H 6H 8H 8C KD", threw="8 K")
    assert "8H" in codes(read_position("2H 4H 6H 8H 8 KD", threw="8 K").position.seen.hand)


WORDS = (
    "5 5h J 10 a as AS x 15-2 (8-2) 119*-113 0-0 to for two go cut the with my crib I deal "
    "dealer ( ) * - , me 115 them pair run of ♥ hearts"
)


@given(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join))
def test_any_mix_of_cards_and_words_is_read_or_refused_with_a_cause(text):
    for read in (read_cards, read_few, read_starter, read_play, read_whole_play, read_position):
        try:
            cards = getattr(read(text), "cards", ())
        except (NotationError, Impossible) as cause:
            assert str(cause)  # noqa: PT017
        else:
            assert len(set(cards)) == len(cards)


@pytest.mark.parametrize(
    ("words", "dealer", "scores"),
    [
        ("I have the crib", True, None),
        ("I got the box", True, None),
        ("with the crib", True, None),
        ("she has the crib", False, None),
        ("I don't have the crib", False, None),
        ("without the crib", False, None),
        ("I'm behind 105-98", None, (98, 105)),
        ("I'm ahead 98-105", None, (105, 98)),
        ("dealer has 105, I have 98", False, (98, 105)),
    ],
)
def test_more_ways_to_say_whose_crib_it_is_and_who_leads(words, dealer, scores):
    typed = read_cards(f"2 5 6 8 9 Q {words}")
    assert (len(typed.cards), typed.dealer, typed.scores) == (6, dealer, scores)


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("I kept 2h 4h 6h 8h, cut Ks, their crib", 4),
        ("holding 2h 4h 6h 8h cut Ks (my crib)", 4),
        ("my crib held 2h 4h 6h 8h cut Ks", 0),
    ],
)
def test_cards_that_were_kept_are_no_crib(typed, points):
    read = read_cards(typed)
    assert sum(item.points for item in read.show_items(crib=read.crib)) == points


def test_a_count_and_its_points_with_a_colon_are_not_taken_for_cards():
    with pytest.raises(NotationError, match="could be cards or a call"):
        read_position("4-8-9-K", play="4 4 8:2")
