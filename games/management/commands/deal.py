from argparse import ArgumentTypeError
from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandParser

from games.engine.cards import codes
from games.engine.deal import CUT_HAND, HASH, SEED, cut_for_deal, deal, hand_seed, mix_of, shuffle
from games.engine.draws import sha256
from games.engine.rules import Rules
from games.management.scoring import add_rules_option
from web.commands import BadInput, PlainCommand, whole_number

_PLACES = {
    3: ("dealer's left", "dealer's right"),
    4: ("dealer's left", "opposite", "dealer's right"),
}


class Command(PlainCommand):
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
        add_rules_option(parser)
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        rules = options["rules"]
        if len(options["seed"]) > rules.seats:
            raise BadInput(f"{len(options['seed'])} seeds, but a game has {rules.seats} seats")
        answer = _derive(rules, options["master"], mix_of(options["seed"]), options["hand"])
        if options["json"]:
            self.write_json(answer)
            return
        rows = dict(_for_people(answer))
        width = max(map(len, rows)) + 2
        for key, value in rows.items():
            label = key.replace("non_", "non-").replace("_", " ").capitalize()
            words = " ".join(value) if isinstance(value, list) else value
            self.stdout.write(f"{label:<{width}}{words}")


def _for_people(answer: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in answer.items():
        if key == "first_dealer":
            yield key, f"seat {value}"
        elif key == "non_dealer" and "hands" in answer:
            yield from zip(_PLACES[len(answer["hands"])], answer["hands"][:-1], strict=True)
        elif key != "hands":
            yield key, value


def _derive(rules: Rules, master: str, mix: str, number: int) -> dict[str, Any]:
    deck = shuffle(hand_seed(master, number), mix, number)
    dealt = deal(rules, deck, dealer=rules.seats - 1)  # which puts the hands in dealing order
    cut = cut_for_deal(rules, shuffle(hand_seed(master, CUT_HAND), mix, CUT_HAND))
    return {
        "commitment": sha256(master),
        "hand_seed": hand_seed(master, number),
        "deck": codes(deck),
        "non_dealer": codes(dealt.hands[0]),
        "dealer": codes(dealt.hands[-1]),
        **({"hands": list(map(codes, dealt.hands))} if rules.seats > 2 else {}),
        **({"to_crib": codes(dealt.to_crib)} if dealt.to_crib else {}),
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
