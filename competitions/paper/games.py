"""Every game of a night at once. Each has a box on both players' cards, and either is enough."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from competitions.models import Member, Night, Pairing, Stage, Where
from competitions.names import key_of
from competitions.nights import playoffs, results
from competitions.nights.changes import changing_night
from competitions.nights.results import Score
from competitions.nights.sheet import Sheet
from games.engine.rules import Rules
from games.gamelog.errors import NotAllowed

_SPREAD = re.compile(r"([-+wl]?) ?([0-9]{1,3})")


@dataclass
class Faults(Exception):
    """Nothing was saved. `typed` is what the sender changed, to be shown again."""

    typed: dict[str, str] = field(default_factory=dict)  # by box
    by_box: dict[str, str] = field(default_factory=dict)


def box(game: Pairing, side: int) -> str:
    return f"game-{game.pk}-{side}"


def has_boxes(game: Pairing) -> bool:
    """Not for the spare chair, whose win is given."""
    return all(game.sides) and (len(game.players) == 2 or game.has_a_result)


def written(game: Pairing, side: int) -> str:
    return (
        "" if game.winner is None else f"{game.spread if game.winner == side else -game.spread:+}"
    )


def as_seen(sheet: Sheet) -> str:
    """The form carries this: each game as it was drawn, and what was in its first box."""
    games = filter(has_boxes, sheet.games)
    return " ".join(f"{each.pk}/{each.as_seen}/{written(each, 0)}" for each in games)


def make_sure_it_is_on_paper(night: Night) -> None:
    if night.where != Where.BOARDS or not night.has_started or night.is_a_knockout:
        raise NotAllowed("Scorecards are for the rounds of a night at real boards, once it starts.")


def enter(night: Night, by: Member, sent: Mapping[str, str]) -> int:
    """All of them, or none. Returns how many games changed. Raises `Faults`.

    A game whose boxes are as they were drawn keeps whatever has been entered for it since.
    """
    seen = {pk: rest for pk, *rest in (each.split("/") for each in sent.get("seen", "").split())}
    with changing_night(night.pk) as sheet:
        make_sure_it_is_on_paper(sheet.night)
        games = {str(each.pk): each for each in sheet.games if has_boxes(each)}
        faults, wanted = Faults(), {}
        for pk, (was, *shown) in ((pk, rest) for pk, rest in seen.items() if rest):
            boxes = [f"game-{pk}-{side}" for side in (0, 1)]
            typed = [sent.get(name, "")[:20].strip() for name in boxes]
            before, game = spread_in("".join(shown)), games.get(pk)
            try:
                spread = _agreed(typed, before, night.form)
                if spread != before:
                    wanted[_still(game, was, spread)] = spread
                elif spread and game and game.as_seen == was and not game.settled:
                    wanted[game] = spread  # A player entered it, and the organiser has seen it.
            except NotAllowed as why:
                faults.by_box |= dict.fromkeys(boxes, why.reason)
            if (
                list(map(spread_in, typed)) != [before, before and -before]
                or boxes[0] in faults.by_box
            ):
                faults.typed |= zip(boxes, typed, strict=True)
        if sheet.ties:
            blanks = [game for game, spread in wanted.items() if spread is None]
            why_not = "The playoffs have started, so a game can’t be left unplayed."
            faults.by_box |= {box(game, side): why_not for game in blanks for side in (0, 1)}
        if faults.by_box:
            raise faults
        for game, spread in wanted.items():
            _store(sheet, game, by, spread)
        if wanted and sheet.night.stage == Stage.PLAYOFFS:
            playoffs.seed_again(sheet)
    return len(wanted)


def spread_in(typed: str) -> int | None:
    """
    >>> [spread_in(each) for each in ("21", "+21", "\N{MINUS SIGN}7", "L 7", "won")]
    [21, 21, -7, -7, None]
    """
    found = _SPREAD.fullmatch(typed.casefold()) or _SPREAD.fullmatch(key_of(typed))
    return (-int(found[2]) if found[1] in ("-", "l") else int(found[2])) if found else None


def _agreed(typed: list[str], before: int | None, form: Rules) -> int | None:
    """The first side's spread. A box that was left as it was gives way to one that was changed."""
    spreads = []
    for text, sign in zip(typed, (1, -1), strict=True):
        spread = spread_in(text)
        if text and not (spread and abs(spread) <= form.target):
            raise NotAllowed(
                f"{text!r} is no spread. Type from 1 to {form.target}, with a minus for a loss."
            )
        spreads.append(spread and sign * spread)
    new = {each for each in spreads if each not in (None, before)}
    if len(new) > 1:
        raise NotAllowed(f"The two cards disagree: {typed[0]} and {typed[1]}.")
    return new.pop() if new else before if any(spreads) else None


def _still(game: Pairing | None, was: str, spread: int | None) -> Pairing:
    if game is None or game.as_seen.partition(".")[0] != was.partition(".")[0]:
        raise NotAllowed("Someone came or left, and the pairings changed. Please check the cards.")
    now = written(game, 0)
    if game.as_seen != was and spread_in(now) != spread:
        has = f"now has {now} for {game.first}" if now else "has since been taken back"
        raise NotAllowed(f"This game {has}. If yours is right, save again.")
    return game


def _store(sheet: Sheet, game: Pairing, by: Member, spread: int | None) -> None:
    if spread is None:
        results.take_back(sheet, game)
        return
    form = sheet.night.form
    score = Score(int(spread < 0), abs(spread), bool(form.skunks(form.target - abs(spread))))
    if not (game.settled and results.score_of(game) == score):
        game.from_a_card |= not game.has_begun
        results.write(game, by, score, is_final=True)
