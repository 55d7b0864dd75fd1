"""What a name may hold, and when two names are the same to a reader. Nothing here needs Django."""

import re
import unicodedata
from functools import cache
from typing import Literal

from confusable_homoglyphs import categories, confusables

# Normalising a run of accents takes the square of its length, so longer text is left as it is.
# No name is this long, even with every accent typed apart from its letter.
_LONGEST_NORMALISED = 256
_LONGEST_TIDIED = 4096  # with any stray spaces and invisible characters

# What a table calls those who are no player, as keys.
AT_THE_TABLE = ("computer", "empty seat", "former player", "house bot", "you")

# Some scripts, and many emoji, need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Letters and symbols by category, but blank on the page.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Marks by category, but they draw nothing: the grapheme joiner, and the variation selectors.
_UNSEEN = re.compile(
    f"[{_JOINERS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_APOSTROPHES = re.compile("[\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u2032]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


def tidied(typed: str) -> str:
    """
    >>> tidied(" Ann \\u200b Lee")
    'Ann Lee'
    """
    if len(typed) > _LONGEST_TIDIED:
        return typed.strip()
    seen = "".join(each for each in typed if unicodedata.category(each) != "Cf" or each in _JOINERS)
    return _normalised("NFC", " ".join(seen.split()))


def alphabetical(name: str) -> str:
    """For sorting. Only case and spacing are lost."""
    return _normalised("NFKC", tidied(name)).casefold().replace("’", "'")


def key_of(name: str) -> str:
    """The same for names that differ only in case, spacing, or letters that look alike.

    >>> key_of(" O’Neil  JR") == key_of("o'neil jr")
    True
    >>> key_of("\\N{CYRILLIC CAPITAL LETTER A}n\\N{ZERO WIDTH JOINER}n") == key_of("Ann")
    True
    """
    if name.isascii() or len(seen := tidied(_UNSEEN.sub("", name))) > _LONGEST_NORMALISED:
        return " ".join(name.split()).casefold()
    plain = _DASHES.sub("-", _APOSTROPHES.sub("'", seen))
    return " ".join(map(_key_of_a_word, _normalised("NFD", plain).split()))


def what_is_wrong(name: str) -> str:
    """A name must be visible, and must not reorder or break the text around it."""
    kinds = {unicodedata.category(letter) for letter in name if letter not in _JOINERS}
    if kinds & {"Cc", "Cf", "Cs", "Zl", "Zp"} or set(name) & set(_BLANKS):
        return "A name can’t hold invisible or control characters."
    if not any(kind[0] in "LNS" for kind in kinds):
        return "A name needs a letter, a number or a symbol."
    return ""


def _normalised(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    return text if len(text) > _LONGEST_NORMALISED else unicodedata.normalize(form, text)


def _key_of_a_word(word: str) -> str:
    # A Greek nu passes for v among Latin letters. Among Greek ones it must match its capital, N.
    is_latin = [categories.alias(each) == "LATIN" for each in word if each.isalpha()]
    if 2 * sum(is_latin) >= len(is_latin):
        word = word.translate(_passing_for_latin())
    return _normalised("NFKD", word).casefold().translate(_in_either_case())


@cache
def _passing_for_latin() -> dict[int, str]:
    """By Unicode's list of confusables. Plain letters are left alone: Arnie is not Amie."""
    found = {}
    for letter, glyphs in confusables.confusables_data.items():
        if len(letter) == 1 and letter.isalpha() and not letter.isascii():
            for latin in (glyph["c"] for glyph in glyphs if re.fullmatch("[A-Za-z]", glyph["c"])):
                # The list has one shape for a small L and a capital I.
                found[ord(letter)] = "I" if latin == "l" and letter.isupper() else latin
    return found


@cache
def _in_either_case() -> dict[int, str]:
    """For small letters. No two of one alphabet become the same, so its names stay apart."""
    pairs = [(chr(code), latin) for code, latin in _passing_for_latin().items()]
    chosen: dict[tuple[str, str], str] = {}
    for letter, latin in sorted(pairs, key=lambda pair: (pair[1].islower(), pair[0])):
        small = letter.casefold()
        has_case = len(small) == 1 and small.upper() != small and not small.isascii()
        if has_case and small not in chosen.values():
            chosen.setdefault((categories.alias(small), latin.lower()), small)
    return {ord(small): latin for (_, latin), small in chosen.items()}
