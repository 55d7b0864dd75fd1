"""Expert's average hand, crib and play against itself, counted as a player's records are."""

import statistics
from collections import defaultdict

from benchmarks.figures import report
from games.bots.cores import on_every_core
from games.bots.levels import EXPERT
from games.bots.seat import bot_move
from games.engine.deal import shuffle
from games.engine.events import CountEnded, Laid, Shown, Turned
from games.engine.items import points_of
from games.engine.rules import STANDARD
from games.engine.state import first_hand, next_hand
from games.engine.turns import apply
from games.engine.view import seat_view

GAMES = 500


def points_in(game):
    state, found = None, []
    while state is None or state.winner is None:
        deck = shuffle("averages", str(game), len(found))
        state = next_hand(state, deck) if state else first_hand(STANDARD, deck, dealer=0)
        while state.to_move:
            state, _ = apply(state, bot_move(EXPERT, seat_view(state, state.to_move[0]), ""))
        for seat in range(STANDARD.seats):
            role = "dealer" if seat == state.dealer else "non-dealer"
            mine = [event for event in state.events if event.seat == seat]
            played = (each for each in mine if isinstance(each, Turned | Laid | CountEnded))
            found.append((f"play as {role}", sum(points_of(each.items) for each in played)))
            found += [
                ("crib" if each.crib else f"hand as {role}", points_of(each.items))
                for each in mine
                if isinstance(each, Shown) and each.counted
            ]
    return found


def main():
    by_name = defaultdict(list)
    for game in on_every_core(points_in, range(GAMES)):
        for name, points in game:
            by_name[name].append(points)
    for name, points in sorted(by_name.items()):
        margin = 1.96 * statistics.stdev(points) / len(points) ** 0.5
        report(name, f"{statistics.fmean(points):.2f} ± {margin:.2f}, of {len(points):,}")


if __name__ == "__main__":
    main()
