from typing import Any

from django.core.management.base import CommandParser

from games.bots import exact
from games.engine.cards import NotationError
from games.engine.notation import read_deal
from games.management.scoring import Scored, ScoringCommand, add_rules_option, note_on


class Command(ScoringCommand):
    help = "Rank every discard by its exact means, with all other cards as likely to join it."
    cards_help = 'the cards dealt, such as "5H 5C JD 2S 3S KH"'

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--dealer", action="store_true", help="the crib is your side's")
        add_rules_option(parser)

    def score(self, text: str, options: dict[str, Any]) -> Scored:
        typed = read_deal(text, rules := options["rules"])
        if len(typed.cards) != rules.dealt:
            raise NotationError(f"a discard needs {rules.dealt} cards; read {len(typed.cards)}")
        if options["dealer"] and typed.dealer is False:
            raise NotationError("that says the crib is theirs, but --dealer says it is yours")
        dealer = options["dealer"] or bool(typed.dealer)
        lines = [
            f"{' '.join(typed.write(typed.cards))}, to {'your' if dealer else 'their'} crib",
            f"{'Throw':<7}{'Hand':>7}{'Crib':>7}{'Net':>7}  Spread",
        ]
        ranked = []
        for option in exact.options_as_typed(typed, dealer=dealer, rules=rules):
            thrown = typed.write(option.thrown)
            hand, crib, net = map(float, (option.hand, option.crib, option.net(dealer=dealer)))
            ranked.append({"discard": thrown, "hand": round(hand, 4), "crib": round(crib, 4)})
            spread = f"{min(option.totals)} to {max(option.totals)}"
            lines.append(f"{' '.join(thrown):<7}{hand:7.2f}{crib:7.2f}{net:7.2f}  {spread}")
        others = "pair" if rules.discards == 2 else "set"
        lines.append(f"The means are exact if every {others} of other cards is equally likely.")
        return Scored(
            {"options": ranked, "cards": typed.write(typed.cards), "dealer": dealer},
            lines,
            note_on(typed),
        )
