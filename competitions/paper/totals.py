"""Only the bottom line of each card, in place of the night's games."""

from collections import Counter
from collections.abc import Mapping

from competitions.models import Entrant, Night, Stage
from competitions.nights import playoffs, schedule
from competitions.nights.changes import changing_night
from competitions.nights.sheet import Sheet
from competitions.paper.games import Faults, make_sure_it_is_on_paper, spread_in
from competitions.ranking import SKUNK, SPARE_CHAIR_SPREAD, WIN, Given, Totals
from games.engine.draws import sha256
from games.engine.rules import Rules
from games.gamelog.errors import NotAllowed

HEADINGS = {"game_points": "Game points", "wins": "Wins", "spread": "Spread", "pegs": "Total pegs"}
WHOLE_NIGHT = ""  # in place of a box, for a fault that is in none


def columns(sheet: Sheet) -> list[str]:
    """What the night is ranked by, and anything else that was entered before that changed."""
    given = [each.given_totals for each in sheet.entrants if each.given]
    has_points = not sheet.by_pegs or any(each.spread is not None for each in given)
    has_pegs = sheet.by_pegs or any(each.pegs is not None for each in given)
    return ["game_points", "wins", "spread"] * has_points + ["pegs"] * has_pegs


def box(entrant: Entrant, column: str) -> str:
    return f"{column}-{entrant.pk}"


def written(entrant: Entrant, column: str) -> str:
    card = entrant.given_totals
    was_entered = entrant.given and (column == "pegs" or card.spread is not None)
    figure = getattr(card, column) if was_entered else None
    return "" if figure is None else f"{figure:+}" if column == "spread" else str(figure)


def with_cards(sheet: Sheet) -> list[Entrant]:
    return [each for each in sheet.entrants if not each.lacks_a_partner]


def as_seen(sheet: Sheet) -> str:
    cards = [(each.pk, each.given) for each in with_cards(sheet)]
    return sha256(ascii((cards, [each.as_seen for each in sheet.games if each.has_a_result])))


def enter(night: Night, sent: Mapping[str, str]) -> None:
    """A blank row didn't play. If all are blank, it goes back to its games. Raises `Faults`."""
    with changing_night(night.pk) as sheet:
        make_sure_it_is_on_paper(sheet.night)
        faults, cards, asked = Faults(), {}, columns(sheet)
        games = Counter(side for each in sheet.games for side in each.sides)
        for entrant in with_cards(sheet):
            boxes = {column: box(entrant, column) for column in asked}
            typed = {column: sent.get(name, "")[:20].strip() for column, name in boxes.items()}
            faults.typed |= {boxes[column]: text for column, text in typed.items()}
            played = games[entrant] or entrant.given_totals.games or sheet.night.rounds
            try:
                if any(typed.values()):
                    cards[entrant] = _card(typed, played, sheet.night)
            except NotAllowed as why:
                faults.by_box |= dict.fromkeys(boxes.values(), why.reason)
        if doubt := not faults.by_box and _doubt(sheet, cards, sent):
            faults.by_box[WHOLE_NIGHT] = doubt
        if faults.by_box:
            raise faults
        _store(sheet, cards)


def _card(typed: dict[str, str], games: int, night: Night) -> Totals:
    figures, form = {}, night.form
    for column, text in typed.items():
        figure = spread_in(text) if column == "spread" else _count_in(text)
        if figure is None:
            raise NotAllowed(f"{HEADINGS[column]} needs a whole number.")
        figures[column] = figure
    pegs = figures.pop("pegs", None)
    if figures:
        points, wins, spread = figures.values()
        card = Totals(points, wins, spread, None, max(games, wins), skunked=None, pegs=pegs)
    else:
        card = Totals(0, 0, None, None, games=None, skunked=None, pegs=pegs)
    _make_sure_it_could_be(card, night.rounds, form)
    return card


def _count_in(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() else None


def _make_sure_it_could_be(card: Totals, rounds: int, form: Rules) -> None:
    won = f"{card.wins} win{'s' * (card.wins != 1)}"
    if card.wins > rounds or (card.pegs or 0) > rounds * form.target:
        raise NotAllowed(f"That is more than {rounds} rounds can make.")
    if not WIN * card.wins <= card.game_points <= SKUNK * card.wins:
        raise NotAllowed(f"{won} can’t make {card.game_points} game points, as each makes 2 or 3.")
    if not -rounds * form.target <= (card.spread or 0) <= card.wins * form.target:
        raise NotAllowed(f"{won} can’t make a spread of {card.spread:+}.")


def _doubt(sheet: Sheet, cards: dict[Entrant, Totals], sent: Mapping[str, str]) -> str:
    if sent.get("seen") != as_seen(sheet):
        return "The night changed while you were typing. If yours are right, save them again."
    if sheet.ties and not cards:
        return "The playoffs have started, so the rounds can’t be left unplayed."
    if cards and "replace" not in sent and any(each.has_a_result for each in sheet.games):
        return "Some games have results. Tick the box to replace them with these totals."
    spread = sum(each.spread or 0 for each in cards.values())
    spare = SPARE_CHAIR_SPREAD * sheet.night.rounds * (len(cards) % 2)
    if spread not in (0, spare) and "anyway" not in sent:
        return f"The spreads add to {spread:+}, not {spare}. Check them, or tick the box to go on."
    return ""


def _store(sheet: Sheet, cards: dict[Entrant, Totals]) -> None:
    night = sheet.night
    if not (cards or sheet.has_only_totals):
        return
    for entrant in with_cards(sheet):
        entrant.given = Given(cards[entrant]).as_json() if entrant in cards else None
        if night.stage != Stage.PLAYOFFS:
            entrant.has_left = bool(cards) and entrant not in cards
        entrant.save()
    sheet.drop(sheet.games)
    night.drawn_for, night.earlier_draws, night.changed_from = [], [], None
    if not cards:
        night.stage = Stage.ROUNDS
        if len(sheet.present) > 1:
            schedule.draw(sheet)  # The same players get the pairings that they started with.
    elif night.stage == Stage.PLAYOFFS:
        playoffs.seed_again(sheet)
