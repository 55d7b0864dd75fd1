"""The scores, as the forums write them beside a hand: "119*-113", where the star is the dealer."""

import re
from typing import NamedTuple

from games.engine.cards import NotationError
from games.engine.notation.scanning import HIGHEST_CARD
from games.engine.rules import STANDARD

_LABEL = r"(?:\b(?:THE )?(?P<label>SCORES?(?: IS| ARE| WAS)?|AT)\b:? ?)?"
_PAIR = re.compile(
    rf"{_LABEL}(?<![^ ,;:(\[])(?P<bracket>[(\[] ?)?"
    r"(?P<before>\**)(?P<mine>\d{1,3})(?P<my_star>\*?)"
    r"(?P<joint> TO | ?[-–—:/] ?|(?<=\*),? ?|,? (?=\d+\*))"
    r"(?P<their_star>\*?)(?P<theirs>\d{1,3})(?P<after>\**)(?(bracket) ?[)\]])(?![^ ,;:.!?)\]])"
)
_HAS = r"(?: ARE| IS| AM)?(?: HAVE| HAS| ON| AT)?:? ?"
_MINE = rf"\b(?:MY SCORE|I['’]M|ME|I){_HAS}(?P<mine>\d{{1,3}})(?P<my_star>\*?)"
_THEIRS = (
    r"\b(?:THEIR SCORE|THEY['’]RE|(?:MY )?OPP(?:ONENT)?|THEM|THEY|HIM|HE|SHE|HER"
    r"|(?:THE )?(?P<role>DEALER|PONE))"
    rf"{_HAS}(?P<theirs>\d{{1,3}})(?P<their_star>\*?)"
)
_BY_NAME = [
    re.compile(rf"{first}[ ,;]+(?:AND )?{second}(?![^ ,;:.!?)\]])")
    for first, second in ((_MINE, _THEIRS), (_THEIRS, _MINE))
]
_WHO_LEADS = re.compile(
    r"\b(?:I['’]?M |I AM |WE['’]RE )?(?:(?P<behind>BEHIND|TRAILING|LOSING)|AHEAD|LEADING|WINNING)\b"
)
_RANKS_RUN_TOGETHER = re.compile(r"(?!1[1-9]|[23]1$)(?:10|[1-9])+")
_A_CALL = re.compile(r"15[-–](?:[2468]|1[0246])")
_A_RANK = re.compile(r"10|[1-9]|(?<![A-Z])[AJQKTX](?=[CDHS]?(?![A-Z]))")


class Scores(NamedTuple):
    rest: str  # of the text
    holes: tuple[int, int] | None = None  # the typist's first
    dealer: bool | None = None


def take_scores(text: str) -> Scores:
    """
    >>> take_scores("119*-113 2-5-6-8-9-Q")
    Scores(rest='  2-5-6-8-9-Q', holes=(119, 113), dealer=True)
    """
    found = [named for pattern in _BY_NAME if (named := pattern.search(text))]
    found = found or [pair for pair in _PAIR.finditer(text) if _are_scores(pair)]
    if not found:
        return Scores(text)
    if len(found) > 1:
        raise NotationError("the scores are there twice; write them once, like 119*-113")
    [pair] = found
    parts = pair.groupdict("")
    mine = bool(parts.get("before") or parts["my_star"] or parts.get("role") == "PONE")
    theirs = bool(parts.get("after") or parts["their_star"] or parts.get("role") == "DEALER")
    rest, holes = (
        f"{text[: pair.start()]} {text[pair.end() :]}",
        (int(pair["mine"]), int(pair["theirs"])),
    )
    if leads := _WHO_LEADS.search(rest):  # People say the higher first, whoever has it.
        low, high = sorted(holes)
        in_order = (low, high) if leads["behind"] else (high, low)
        if in_order != holes and (mine or theirs or "joint" not in parts):
            raise NotationError(f"those scores don't fit {leads[0].lower()!r}; give your own first")
        rest, holes = _WHO_LEADS.sub(" ", rest), in_order
    # Stars at both ends only make it bold.
    return Scores(rest, holes, dealer=None if mine == theirs else mine)


def _are_scores(pair: re.Match[str]) -> bool:
    """Two numbers that could be cards are scores only if their form or the other cards say so."""
    numbers = pair["mine"], pair["theirs"]
    low, high = sorted(map(int, numbers))
    is_marked = "*" in pair[0] or bool(pair["label"])
    if high > STANDARD.target:
        return False
    if pair["joint"] == " TO ":
        return high > HIGHEST_CARD or is_marked or not low  # "2 to 6" may be a run.
    others = len(_A_RANK.findall(pair.string.replace(pair[0], " ", 1)))
    if _A_CALL.fullmatch(pair[0]):
        return others == STANDARD.dealt
    if not all(map(_RANKS_RUN_TOGETHER.fullmatch, numbers)):
        return True
    if low > HIGHEST_CARD and (is_marked or high > 100):
        return True
    too_many_for_cards = others + len(_A_RANK.findall(" ".join(numbers))) > STANDARD.dealt + 1
    return too_many_for_cards and (is_marked or high > HIGHEST_CARD or bool(pair["bracket"]))
