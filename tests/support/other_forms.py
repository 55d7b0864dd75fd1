"""Receipts of the other forms, true and false. The server and the browser get them all."""

import json

from games.bots.arena import Played, play_game
from games.bots.levels import HOUSE_BOT, LEVELS
from games.bots.seat import bot_move, random_value
from games.debrief.findings import findings_of
from games.engine.draws import sha256
from games.engine.rules import RULES
from games.engine.view import seat_view
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.receipt import receipt
from games.gamelog.state import GameState
from tests import data

NAMES = ["short", "five-card", "three-handed", "partners", "standard-muggins", "five-card-muggins"]
SAMPLES = {name: data.load(f"forms/{name}.json") for name in NAMES}
THREE, PARTNERS, MUGGINS = (SAMPLES[n] for n in ("three-handed", "partners", "five-card-muggins"))


def without(stated, field):
    return {name: value for name, value in stated.items() if name != field}


def begun(form, levels, *options):
    """At its first deal. `levels` has a level's name for each bot, and "" for each person."""
    people = [seat for seat, level in enumerate(levels) if not level]
    entries = [
        Entry(Act.HOUSE, value=sha256(form)),
        *options,
        *(Entry(Act.SIT, seat, level) for seat, level in enumerate(levels)),
        *(Entry(Act.COMMIT, seat, sha256(f"seed-{seat}")) for seat in people),
        *(Entry(Act.OPEN, seat, f"seed-{seat}") for seat in people),
    ]
    return rebuild(GameState(RULES[form]), entries)


def with_a_hand_played(game, levels):
    """The house bot plays for whoever has resigned, and Easy, unsigned, for the other people."""
    while game.to_move:
        hand, seat = game.hands[-1], game.to_move[0]
        bot = HOUSE_BOT if seat in game.resigned else LEVELS[levels[seat] or "easy"]
        view = seat_view(hand.state, seat)
        move = bot_move(bot, view, random_value(view, hand.seed, hand.mix))
        game = extend(game, entry_for(move, bot.signature if seat in game.bots else ""))
    return game


def receipt_of(game):
    return json.loads(json.dumps(receipt(game, [], "")))


def ended(stated, winner, reason):
    return stated | {"hands": stated["hands"][:2], "result": {"winner": winner, "reason": reason}}


def partners_against_bots():
    """Seats 0 and 2 are people. A match gave seat 1 the deal, and they resigned after a hand."""
    levels = ["", "easy", "", "easy"]
    game = with_a_hand_played(begun("partners", levels, Entry(Act.FIRST_DEALER, 1)), levels)
    return receipt_of(rebuild(game, [Entry(Act.RESIGN, 0), Entry(Act.RESIGN, 2)]))


def three_in_the_arena():
    master, rules, moves = sha256("three"), RULES["three-handed"], []
    play_game([("easy", LEVELS["easy"])] * 3, master, rules, moves)
    played = Played(1, 1, master, rules, ("easy",) * 3, (0,), tuple(moves))
    return json.loads(findings_of(played, receipt=True, review=False).receipt)


IN_A_MATCH = partners_against_bots()
IN_THE_ARENA = three_in_the_arena()
_FIRST = PARTNERS["hands"][0]["dealer"]
_TAKEN_OVER = [*THREE["commitments"], THREE["commitments"][0] | {"from_hand": 2}]

TRUE = SAMPLES | {
    "in a match": IN_A_MATCH,
    "three in the arena": IN_THE_ARENA,
    "with no seed for a cut": IN_A_MATCH | {"cut_seed": None},
    "assisted, once the partner had resigned": IN_A_MATCH | {"assisted": True},
    "muggins denied": PARTNERS | {"muggins": False, "first_dealer": None},
}

# Each with the first field that fails without a replay of the moves.
FALSE = {
    "short as standard": (SAMPLES["short"] | {"rules": "standard"}, "result"),
    "standard as five-card": (SAMPLES["standard-muggins"] | {"rules": "five-card"}, "dealt"),
    "muggins dropped": (without(MUGGINS, "muggins"), "moves"),
    "muggins added": (SAMPLES["five-card"] | {"muggins": True}, "moves"),
    "a first dealer added": (PARTNERS | {"first_dealer": (_FIRST + 2) % 4}, "dealer"),
    "a first dealer altered": (IN_A_MATCH | {"first_dealer": 3}, "dealer"),
    "a first dealer dropped": (without(IN_A_MATCH, "first_dealer"), "dealer"),
    "neither cut nor dealer": (
        without(IN_A_MATCH, "first_dealer") | {"cut_seed": None},
        "cut_seed",
    ),
    "a first dealer with no seat": (MUGGINS | {"first_dealer": 2}, "first_dealer"),
    "another seed for the cut": (IN_A_MATCH | {"cut_seed": "0" * 64}, "cut_seed"),
    "a seat as the winner": (ended(PARTNERS, 2, "resigned"), "result"),
    "taken from two others": (ended(THREE, 0, "taken"), "result"),
    "the deal taken over": (THREE | {"commitments": _TAKEN_OVER}, "commitments[1]"),
    "the bots resigned": (ended(IN_A_MATCH, 0, "resigned"), "result"),
    "hints among four people": (PARTNERS | {"assisted": True}, "assisted"),
}

# Each with what its message says.
REFUSED = {
    "an unknown form": (THREE | {"rules": "seven-card"}, "is none of standard, short, five-card"),
    "muggins for four": (PARTNERS | {"muggins": True}, "two players, so partners has no such"),
    "a match for three": (THREE | {"first_dealer": 1}, "two sides, so three-handed has no such"),
    "an arena that cuts": (IN_THE_ARENA | {"first_dealer": 1}, "so three-handed has no such"),
}
