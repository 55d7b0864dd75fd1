"""A night's playoffs and its consolation: who is in them, and which ties there are so far."""

from dataclasses import dataclass
from itertools import count
from random import Random

from competitions.models import Entrant, Pairing
from competitions.nights import knockout
from competitions.nights.sheet import Board, Sheet
from competitions.seasons import season_table


@dataclass(frozen=True, slots=True)
class Draw:
    """One knockout. `knockout` knows each player by their place in `players`, from 1."""

    players: list[Entrant]  # all the night's seeds, in order
    line: knockout.Line  # empty until it is drawn
    ties: list[Pairing]
    is_consolation: bool = False

    @property
    def rounds(self) -> int:
        return knockout.rounds_for(len(self.line))

    @property
    def by_players(self) -> dict[tuple[int, int], Pairing]:
        places: dict[Entrant | None, int] = {e: n for n, e in enumerate(self.players, start=1)}
        return {(places.get(tie.first, 0), places.get(tie.second, 0)): tie for tie in self.ties}

    @property
    def winners(self) -> dict[tuple[int, int], int]:
        return {two: two[tie.winner or 0] for two, tie in self.by_players.items() if tie.settled}

    @property
    def final(self) -> Pairing | None:
        return next((tie for tie in self.ties if tie.round == self.rounds), None)

    @property
    def winner(self) -> Entrant | None:
        return self.final.outcome.winner if self.final and self.final.outcome else None


def draws(sheet: Sheet) -> tuple[Draw, Draw]:
    """The playoffs and the consolation, which is drawn once every first tie is over.

    It stays drawn if a correction leaves one of those to be played again.
    """
    seeds = sorted((each for each in sheet.entrants if each.seed), key=lambda each: each.seed or 0)
    line = knockout.seeded(len(seeds)) if seeds else []
    main = Draw(seeds, line, [tie for tie in sheet.ties if not tie.is_consolation])
    losers = knockout.early_losers(len(seeds), main.winners) if sheet.night.consolation else []
    ties = [tie for tie in sheet.ties if tie.is_consolation]
    return main, Draw(seeds, losers if ties or None not in losers else [], ties, True)


def draw_of(sheet: Sheet, tie: Pairing) -> Draw:
    return draws(sheet)[tie.is_consolation]


def champion(sheet: Sheet) -> Entrant | None:
    return draws(sheet)[0].winner


def are_seeded(sheet: Sheet) -> bool:
    return any(each.seed for each in sheet.entrants)


def have_begun(sheet: Sheet) -> bool:
    return any(tie.has_a_result for tie in sheet.ties)


def size(sheet: Sheet) -> int:
    if sheet.night.is_a_knockout:
        return len(sheet.present)
    return sheet.night.playoff_size or knockout.qualifiers(len(sheet.totals))


def seed(sheet: Sheet) -> None:
    """The place of anyone who has left goes to the next."""
    in_order = _by_the_season(sheet) if sheet.night.is_a_knockout else _by_the_rounds(sheet)
    for number, entrant in enumerate(in_order[: size(sheet)], start=1):
        entrant.seed = number
        entrant.save(update_fields=["seed"])


def unseed(sheet: Sheet) -> None:
    sheet.drop(sheet.ties)
    sheet.night.entrants.update(seed=None)
    for entrant in sheet.entrants:
        entrant.seed = None


def seed_again(sheet: Sheet) -> None:
    """Unless a tie is under way or has been played."""
    if not have_begun(sheet) and len(sheet.present) > 1:
        unseed(sheet)
        seed(sheet)


def draw(sheet: Sheet) -> None:
    """Add the ties that results have led to, and drop any that a correction has undone."""
    while any(_mend(sheet, each) for each in draws(sheet)) or _give_walkovers(sheet):
        pass


def take_back_walkovers(sheet: Sheet, entrant: Entrant) -> None:
    """For one who is back, as long as nothing that followed from it has begun."""
    for tie in sheet.ties:
        gave_it_up = entrant not in tie.sides or tie.winner is None
        if tie.is_a_gift and entrant in (tie.first, tie.second) and gave_it_up:
            its_own = draw_of(sheet, tie).ties
            later = [each for each in its_own if each.round > tie.round and each.has_begun]
            is_built_on = any({tie.first, tie.second} & {each.first, each.second} for each in later)
            others = [each for each in sheet.ties if each.is_consolation > tie.is_consolation]
            if not (is_built_on or any(each.has_a_result for each in others)):
                tie.unplay()


def _by_the_rounds(sheet: Sheet) -> list[Entrant]:
    """Checking in first breaks a dead heat."""
    standings = sorted(sheet.standings, key=lambda each: (each.place, each.player.pk))
    return [each.player for each in standings if each.player.is_in]


def _by_the_season(sheet: Sheet) -> list[Entrant]:
    """A pair goes by the higher of the two. Those with no place follow, drawn by lot."""
    season = sheet.night.season
    places = {each.player: each.place for each in season_table.standings(season)} if season else {}
    by_lot = Random(sheet.night.pk).sample(sheet.present, len(sheet.present))  # noqa: S311
    return sorted(by_lot, key=lambda e: min(places.get(m, len(places) + 1) for m in e.members))


def _mend(sheet: Sheet, draw: Draw) -> bool:
    """Whether anything changed. A new tie takes the lowest board that is free."""
    due = {(slot[0], two) for slot, two in knockout.ties(draw.line, draw.winners).items()}
    drawn = {(tie.round, two): tie for two, tie in draw.by_players.items()}
    kept = [tie for key, tie in drawn.items() if key in due]
    sheet.drop(undone := [tie for tie in draw.ties if tie not in kept])
    taken = {tie.board for tie in sheet.ties if not tie.settled}
    free = (board for board in count(1) if board not in taken)
    new = [
        Board(number, next(free), *(draw.players[place - 1].pk for place in two))
        for number, two in sorted(due - drawn.keys())
    ]
    sheet.add(new, is_playoff=True, is_consolation=draw.is_consolation)
    return bool(undone or new)


def _give_walkovers(sheet: Sheet) -> bool:
    walkovers = [tie for tie in sheet.ties if _is_a_walkover(tie)]
    for tie in walkovers:
        tie.winner = int(tie.players == [tie.second])
        tie.absent, tie.settled = 1 - tie.winner, True
        if tie.is_consolation and not tie.players and tie == draw_of(sheet, tie).final:
            tie.winner = None  # Both have gone home.
        tie.save()
    return bool(walkovers)


def _is_a_walkover(tie: Pairing) -> bool:
    return len(tie.players) < 2 and not (tie.settled or tie.game_id) and tie.winner is None
