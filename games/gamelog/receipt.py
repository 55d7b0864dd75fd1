"""A game's receipt: all that is needed to check its deals and its scores without our code."""

from collections.abc import Sequence

from games.engine.cards import codes
from games.engine.rules import Rules
from games.gamelog.entries import Act, Entry
from games.gamelog.state import GameState, Hand
from games.gamelog.view import CommitmentView, table_view

__all__ = ["receipt"]

FORMAT = "fifteen-two-receipt/1"

DERIVATION = (
    "H(x) is the SHA-256 of the UTF-8 text x, in lowercase hex. Numbers are decimal.",
    "In each commitment, every hash is H(seed). The house's seed is called the master.",
    "Hand n belongs to the last commitment whose from_hand is not above n.",
    "mix is that commitment's seat seeds, in seat order, joined by ':'.",
    "hand_seed is H(master + ':' + n), and cut_seed is the same for n = 0.",
    "Take the raw bytes of H(hand_seed + ':' + mix + ':' + n + ':' + c) for c = 0, 1, 2 and on.",
    "Start with deck = 0 to 51. For i from 51 down to 1, take the next byte b,",
    "skipping any b >= 256 - 256 mod (i + 1), and swap deck[i] with deck[b mod (i + 1)].",
    "A card is rank * 4 + suit, with ranks A 2 3 4 5 6 7 8 9 T J Q K and suits C D H S from 0.",
    "The non-dealer gets deck[51], [49] ... [41], the dealer deck[50], [48] ... [40].",
    "The starter is deck[39]. For the first deal, shuffle with n = 0: seat 0 cuts deck[51] and",
    "seat 1 deck[50], the lower rank deals, and a tie cuts on ([49], [48] ...); all tied, seat 0.",
)

Json = dict[str, object]


def derivation(rules: Rules) -> tuple[str, ...]:
    """The shuffle is the same in every form. The last three lines are for two hands of six."""
    if rules.has_standard_deal:
        return DERIVATION
    crib = "the next card is the crib's, and " * rules.pack_to_crib
    return (
        *DERIVATION[:-3],
        f"From deck[51] down, {rules.dealt} cards go singly to each of {rules.seats} seats,",
        f"starting with the seat after the dealer's. Then {crib}the next is the starter.",
        "For the first deal, shuffle with n = 0: from deck[51] down each seat cuts in turn, until",
        "a round in which one has the lowest rank alone, and deals. If there is none, seat 0.",
    )


def receipt(game: GameState, players: Sequence[str], address: str) -> Json:
    """Public to anyone, so it has a hand's cards only once that hand's seed is shown."""
    view = table_view(game, seat=None)
    shown = {hand.number for hand in view.hands if hand.seed}
    result = None if game.solo else view.result  # The format has no ending for a single hand.
    return {
        "format": FORMAT,
        "game": address,
        "rules": view.rules.name,
        **({"muggins": True} if view.rules.muggins else {}),
        **({} if game.first_dealer is None else {"first_dealer": game.first_dealer}),
        **({"dealt_by": game.dealt_by} if game.dealt_by else {}),
        "players": list(players),
        "assisted": game.assisted,
        "solo": game.solo,
        "derivation": derivation(view.rules),
        "commitments": [written(commitment) for commitment in view.commitments],
        "cut_seed": view.cut_seed,
        "hands": [_hand(hand) for hand in game.hands if hand.number in shown],
        "result": result and {"winner": result.winner, "reason": result.reason},
    }


def written(commitment: CommitmentView) -> Json:
    return {
        "from_hand": commitment.from_hand,
        "house": {"hash": commitment.house_hash, "seed": commitment.master},
        "seats": [
            {"seat": pledge.seat, "hash": pledge.hash, "seed": pledge.seed}
            for pledge in commitment.pledges
            if pledge.hash
        ],
    }


def _hand(hand: Hand) -> Json:
    return {
        "n": hand.number,
        "dealer": hand.state.dealer,
        "hand_seed": hand.seed,
        "deck": codes(hand.deck),
        "dealt": [codes(cards) for cards in hand.state.deal.hands],
        "starter": str(hand.state.deal.starter),
        "moves": [_move(entry) for entry in hand.moves],
        "scores": list(hand.state.scores),
    }


def _move(entry: Entry) -> Json:
    what: object = entry.value or True
    if entry.act is Act.DISCARD:
        what = entry.value.split()
    elif entry.act in (Act.CLAIM, Act.MUGGINS):
        what = int(entry.value)
    return {"seat": entry.seat, entry.act: what} | ({"by": entry.by} if entry.by else {})
