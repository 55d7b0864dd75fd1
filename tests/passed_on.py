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


READABLE = {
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
