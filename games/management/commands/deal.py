from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import CommandParser

from games.engine.cards import codes
from games.engine.deal import CUT_HAND, HASH, SEED, cut_for_deal, deal, hand_seed, mix_of, shuffle
from games.engine.draws import sha256
from games.engine.rules import STANDARD, Rules
from games.management.base import BadInput, PlainCommand, whole_number


class Command(PlainCommand):
    rules = STANDARD
    help = "Derive a hand's cards from the house's master and the players' seeds."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--master", required=True, type=_master, help="64 hex digits")
        parser.add_argument(
            "--seed",
            required=True,
            type=_seed,
            action="append",
            help="once a person, in seat order",
        )
        parser.add_argument(
            "--hand", required=True, type=whole_number(0, 10**9), help="1 is first; 0 is the cut"
        )
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        if len(options["seed"]) > self.rules.seats:
            raise BadInput(f"{len(options['seed'])} seeds, but a game has {self.rules.seats} seats")
        answer = _derive(self.rules, options["master"], mix_of(options["seed"]), options["hand"])
        if options["json"]:
            self.write_json(answer)
            return
        answer["first_dealer"] = f"seat {answer['first_dealer']}"
        for key, value in answer.items():
            label = key.replace("non_", "non-").replace("_", " ").capitalize()
            self.stdout.write(f"{label:<14}{' '.join(value) if isinstance(value, list) else value}")


def _derive(rules: Rules, master: str, mix: str, number: int) -> dict[str, object]:
    deck = shuffle(hand_seed(master, number), mix, number)
    dealt = deal(rules, deck, dealer=1)
    cut = cut_for_deal(rules, shuffle(hand_seed(master, CUT_HAND), mix, CUT_HAND))
    return {
        "commitment": sha256(master),
        "hand_seed": hand_seed(master, number),
        "deck": codes(deck),
        "non_dealer": codes(dealt.hands[0]),
        "dealer": codes(dealt.hands[1]),
        "starter": str(dealt.starter),
        "first_dealer": cut.dealer,
    }


def _master(text: str) -> str:
    if not HASH.fullmatch(master := text.strip().lower()):
        raise ArgumentTypeError("a master is 64 hex digits")
    return master


def _seed(text: str) -> str:
    if not SEED.fullmatch(seed := text.strip().lower()):
        raise ArgumentTypeError("a seed is 1 to 100 of a-z, 0-9 and -")
    return seed
