"""A receipt as people pass it on, and things that only look like one. Both readers get them all."""

import json
import re
import textwrap

from tests import data

RECEIPT = data.load("receipt_taken_over.json")
TEXT = json.dumps(RECEIPT, indent=1)
CURLY = re.sub(r'"([^"]*)"', "\u201c\\1\u201d", TEXT)
NAMED = json.dumps(
    RECEIPT | {"players": ["\u201cNorth\u201d {", "<img src=x>"]}, ensure_ascii=False
)


def quoted(text):
    return textwrap.indent(text, "> ")


def folded(text, width=80):
    """Broken at that column, even in the middle of a word."""
    return re.sub(f"(.{{{width}}})(?=.)", "\\1\n", text)


def without_line(text, number):
    lines = text.splitlines()
    return "\n".join(lines[: number - 1] + lines[number:])


def cards_retyped(retype):
    return re.sub(r'"[A2-9TJQK][CDHS]"', lambda found: retype(found[0]), TEXT)


ONE_LINE = json.dumps(RECEIPT)
FIRST_CARD = TEXT.splitlines().index('   "deck": [') + 2  # its line's number
SEED = RECEIPT["hands"][1]["hand_seed"]

READABLE = {
    "wrapped at 80 columns": folded(TEXT).encode(),
    "one line, wrapped at 80 columns": folded(ONE_LINE).encode(),
    "wrapped at every seventh character": folded(ONE_LINE, 7).encode(),
    "wrapped between words where it could be": textwrap.fill(ONE_LINE, 60).encode(),
    "wrapped, then quoted": quoted(folded(ONE_LINE, 72)).replace("\n", "\r\n").encode(),
    "wrapped, then indented": textwrap.indent(folded(ONE_LINE, 33), "    ").encode(),
    "wrapped, with curly quotes": folded(CURLY, 40).encode(),
    "wrapped by mail": folded(ONE_LINE, 75).replace("\n", "=\r\n").encode(),
    "a reply that quotes it wrapped": f"{TEXT}\n{quoted(folded(ONE_LINE, 9))}".encode(),
    "long words split by a forum": re.sub(r"(\w{50})", r"\1 ", TEXT).encode(),
    "soft hyphens": re.sub(r"(\w{30})", "\\1\u00ad", TEXT).encode(),
    "lower-case cards": cards_retyped(str.lower).encode(),
    "full-width letters": cards_retyped(lambda card: card.replace("K", "\uff2b")).encode(),
    "10 for T": cards_retyped(lambda card: card.replace("T", "10")).encode(),
    "suits as symbols": cards_retyped(lambda card: card.replace("H", "♥\ufe0f")).encode(),
    "no-break spaces in Windows-1252": TEXT.replace(" ", "\u00a0").encode("cp1252"),
    "a byte order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "quoted, with bare CRs": quoted(TEXT).replace("\n", "\r").encode(),
    "tabs and sorted keys": json.dumps(RECEIPT, indent="\t", sort_keys=True).encode(),
    "no spaces": json.dumps(RECEIPT, separators=",:").encode(),
    "no-break spaces": TEXT.replace(" ", "\u00a0").encode(),
    "upper-case hex": re.sub("[0-9a-f]{32,}", lambda found: found[0].upper(), TEXT).encode(),
    "numbers with a point": re.sub(r": (\d+),", r": \1.0,", TEXT).encode(),
    "curly quotes": CURLY.encode(),
    "curly quotes in Windows-1252": CURLY.encode("cp1252"),
    "a name with quotes and a brace": NAMED.encode(),
    "a code fence": f"```json\n{TEXT}\n```".encode(),
    "quoted twice": quoted(quoted(TEXT)).encode(),
    "a message": f'Is "this" fair? {{shrug}} {{"a": 1}} 5" [sic\n{TEXT}\nThanks }} :)'.encode(),
    "a message with a stray brace": f'it said {{"oops and then\n{TEXT}'.encode(),
    "inside other JSON": json.dumps({"from": "a friend", "receipt": RECEIPT}).encode(),
    "a reply that quotes it": f"{TEXT}\n\nYou wrote:\n{quoted(TEXT)}".encode(),
    "unknown fields": json.dumps(RECEIPT | {"later": {"x": [1]}}).encode(),
}

UNREADABLE = {
    "a digit lost": (TEXT.replace(SEED, SEED[1:]).encode(), "damaged at hand 2, hand_seed"),
    "an O for a 0": (TEXT.replace(SEED, "O" + SEED[1:]).encode(), "damaged at hand 2, hand_seed"),
    "a card's line lost": (without_line(TEXT, FIRST_CARD).encode(), "damaged at hand 1, deck"),
    "a card garbled": (
        TEXT.replace('"starter": "TH"', '"starter": "T?"').encode(),
        "starter: ",
    ),
    "a field lost": (
        re.sub('"cut_seed".*', "", TEXT).encode(),
        "damaged at cut_seed: it is missing",
    ),
    "a bracket's line lost": (
        without_line(TEXT, FIRST_CARD - 1).encode(),
        f"damaged or cut short at line {FIRST_CARD - 1}, near",
    ),
    "a quote lost": (TEXT.replace('"standard"', '"standard').encode(), "at line 4, near"),
    "its first line lost": (without_line(TEXT, 1).encode(), "its beginning is missing"),
    "a later format": (TEXT.replace("receipt/1", "receipt/2").encode(), "a later version"),
    "a field twice, once wrapped": (
        TEXT.replace('"starter"', '"star\nter": "AS", "starter"').encode(),
        "twice",
    ),
    "cut short": (TEXT[:-300].encode(), "cut short"),
    "cut short, with a message after": (f"{TEXT[:2000]}\nThanks!".encode(), "cut short"),
    "only its first line": (TEXT[:45].encode(), "cut short"),
    "a comma lost": (TEXT.replace('"standard",', '"standard"').encode(), "damaged"),
    "a field twice": (TEXT.replace('"starter"', '"starter": "AS", "starter"').encode(), "damaged"),
    "one of its fields alone": (b'{"hands": []}', "not a receipt"),
    "two receipts": ((TEXT + TEXT.replace("North", "West")).encode(), "more than one"),
    "prose": (b"The deal is rigged.", "not a receipt"),
    "other JSON": (b'{"verdict": "verified"}', "not a receipt"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a receipt"),
    "too large": (TEXT.encode() + b" " * 1_000_000, "1 MB"),
    "nested": (b'{"hands": ' + b"[" * 400_000, "nested"),
    "only brackets": (b"[" * 400_000, "not a receipt"),
    "only quotes": (b'{"' + b'\\"' * 400_000, "not a receipt"),
}


def against_the_computer(**changes):
    """As release 0.1.0 wrote it: one hand against Expert, and then the person resigned."""
    return data.load("stored/0.1.0.expert.receipt.json") | changes


# A receipt that says what can't be so, and the field that fails.
CONTRADICTED = {
    "Expert renamed": (against_the_computer(players=["Jo", "Computer (Easy)"]), "players[1]"),
    "the computer resigned": (
        against_the_computer(result={"winner": 0, "reason": "resigned"}),
        "result",
    ),
    "taken from the computer": (
        against_the_computer(result={"winner": 0, "reason": "taken"}),
        "result",
    ),
    "an abort with a winner": (RECEIPT | {"result": {"winner": 0, "reason": "aborted"}}, "result"),
    "taken by nobody": (RECEIPT | {"result": {"winner": None, "reason": "taken"}}, "result"),
    "hints between people": (RECEIPT | {"assisted": True}, "assisted"),
}

# A receipt that says what nothing can prove, and how its verdict names that.
UNPROVED = {
    "assisted": (against_the_computer(assisted=True), "was assisted by a hint"),
    "unassisted": (against_the_computer(assisted=False), "was not assisted by a hint"),
    "the names": (RECEIPT, "players were North and South"),
    "the address": (against_the_computer(game="http://elsewhere/g/1"), "http://elsewhere/g/1"),
    "who took over": (RECEIPT, "North who took over the deal"),
    "the ending": (RECEIPT, "aken, and North won"),
    "a computer under a person's name": (
        against_the_computer(players=["Jo", "Sam"]),
        "Sam is a computer, whose moves are by expert/1",
    ),
    "a person under a computer's name": (
        RECEIPT | {"players": ["North", "Computer (Expert)"]},
        "Computer (Expert) gave a seed, as only a person does",
    ),
    "another shuffle": (against_the_computer(derivation=["Trust us."]), "not the account"),
}
