"""A night's playoffs: who is in them, and which ties there are so far."""

from competitions.models import Entrant, Pairing
from competitions.nights import knockout
from competitions.nights.sheet import Board, Sheet


def seed(sheet: Sheet) -> None:
    """The place of anyone who has left goes to the next. Checking in first breaks a dead heat."""
    standings = sorted(sheet.standings, key=lambda each: (each.place, each.player.pk))
    present = [each.player for each in standings if each.player.is_in]
    for number, entrant in enumerate(present[: knockout.qualifiers(len(standings))], start=1):
        entrant.seed = number
        entrant.save(update_fields=["seed"])


def seed_again(sheet: Sheet) -> None:
    """After a round's result is corrected, unless a tie is under way or has been played."""
    if any(tie.has_a_result for tie in sheet.ties) or len(sheet.present) < 2:
        return
    sheet.drop(sheet.ties)
    sheet.night.entrants.update(seed=None)
    for entrant in sheet.entrants:
        entrant.seed = None
    seed(sheet)


def seeds_of(sheet: Sheet) -> dict[int, Entrant]:
    return {entrant.seed: entrant for entrant in sheet.entrants if entrant.seed}


def draw(sheet: Sheet) -> None:
    """Add the ties that results have led to, and drop any that a correction has undone."""
    seeds = seeds_of(sheet)
    while True:
        winners = {
            _seeds_in(tie): _seeds_in(tie)[tie.winner or 0] for tie in sheet.ties if tie.settled
        }
        due = knockout.ties(len(seeds), winners)
        sheet.drop([tie for tie in sheet.ties if _seeds_in(tie) not in due.values()])
        drawn = set(map(_seeds_in, sheet.ties))
        new = [
            Board(*slot, seeds[one].pk, seeds[other].pk)
            for slot, (one, other) in due.items()
            if (one, other) not in drawn
        ]
        sheet.add(new, is_playoff=True)
        if not (walkovers := [tie for tie in sheet.ties if _is_a_walkover(tie)]):
            return
        for tie in walkovers:
            tie.winner = int(tie.players == [tie.second])
            tie.absent, tie.settled = 1 - tie.winner, True
            tie.save()


def take_back_walkovers(sheet: Sheet, entrant: Entrant) -> None:
    """For one who is back, as long as the winner hasn't begun their next tie."""
    for tie in sheet.ties:
        if tie.is_a_gift and entrant in (tie.first, tie.second) and entrant not in tie.sides:
            later = [each for each in sheet.ties if each.round > tie.round and each.has_begun]
            if not any({tie.first, tie.second} & {each.first, each.second} for each in later):
                tie.unplay()


def champion(sheet: Sheet) -> Entrant | None:
    last = knockout.rounds_for(len(seeds_of(sheet)))
    final = next((tie.outcome for tie in sheet.ties if tie.round == last), None)
    return final.winner if final else None


def _seeds_in(tie: Pairing) -> tuple[int, int]:
    assert tie.second
    return tie.first.seed or 0, tie.second.seed or 0


def _is_a_walkover(tie: Pairing) -> bool:
    return len(tie.players) < 2 and not (tie.settled or tie.game_id) and tie.winner is None
