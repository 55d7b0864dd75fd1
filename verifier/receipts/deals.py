"""Do the seeds match their commitments, and the cards follow from the seeds?"""

from collections.abc import Iterator

from games.engine.deal import CUT_HAND, SOLO_SEED, cut_for_deal, deal, hand_seed, mix_of, shuffle
from games.engine.draws import sha256
from verifier.receipts.report import Check, check, failed, not_checked
from verifier.receipts.schema import Commitment, Hand, Receipt


def mix(commitment: Commitment) -> str:
    return mix_of(seat.seed or "" for seat in commitment.seats)


def check_deals(receipt: Receipt) -> Iterator[Check]:
    for index in range(len(receipt.commitments)):
        yield from _commitment_fits(receipt, index)
        yield from _seeds_match(receipt, index)
    if not receipt.hands:
        yield not_checked(None, "hands", "there is no hand in this receipt, so no deal to check")
        return
    first = receipt.commitment_for(1)
    if receipt.solo and (mix(first), len(receipt.hands)) != (SOLO_SEED, 1):
        yield failed(None, "solo", f"a single hand has one deal, and the seed {SOLO_SEED!r}")
    if receipt.cut_seed:
        yield _seed_follows(receipt.cut_seed, first, CUT_HAND)
    if receipt.first_dealer is not None:
        dealer = receipt.first_dealer
    elif receipt.cut_seed:
        dealer = cut_for_deal(receipt.form, shuffle(receipt.cut_seed, mix(first), CUT_HAND)).dealer
    else:
        yield failed(None, "cut_seed", "it is missing, though hands were dealt")
        return
    for number, hand in enumerate(receipt.hands, start=1):
        yield from _hand(receipt, hand, number, dealer)
        dealer = receipt.form.after(dealer)[0]


def _commitment_fits(receipt: Receipt, index: int) -> Iterator[Check]:
    commitment, field = receipt.commitments[index], f"commitments[{index}]"
    seats = [each.seat for each in commitment.seats]
    earliest = max(2, receipt.commitments[index - 1].from_hand) if index else 1
    if not earliest <= commitment.from_hand <= (len(receipt.hands) + 1 if index else 1):
        yield failed(None, f"{field}.from_hand", "it is out of order, or beyond the game")
    if seats != sorted(set(seats)):
        yield failed(None, f"{field}.seats", "they are not in seat order")
    if receipt.hands and not (seats and all(each.seed for each in commitment.seats)):
        yield failed(None, f"{field}.seats", "hands were dealt, but a player's seed is missing")
    if index and receipt.form.seats > 2:
        yield failed(None, field, "with more than two playing, nobody can take over the deal")
    elif index and len(receipt.people) < 2:
        yield failed(None, field, "only a game between people can change its seeds")


def _seeds_match(receipt: Receipt, index: int) -> Iterator[Check]:
    commitment, field = receipt.commitments[index], f"commitments[{index}]"
    house = commitment.house
    if house.seed:
        yield _matches(house.seed, house.hash, f"{field}.house", "the house")
    elif receipt.result or commitment is not receipt.commitments[-1]:
        yield failed(None, f"{field}.house", "its seed should have been shown by now")
    else:
        yield not_checked(None, f"{field}.house", "its seed is shown when the game ends")
    for place, each in enumerate(commitment.seats):
        if each.seed:
            yield _matches(each.seed, each.hash, f"{field}.seats[{place}]", receipt.name(each.seat))


def _matches(seed: str, committed: str, field: str, who: str) -> Check:
    return check(
        sha256(seed) == committed,
        None,
        field,
        f"{who}'s seed matches its commitment",
        f"{who}'s seed does not match its commitment",
    )


def _seed_follows(seed: str, commitment: Commitment, number: int) -> Check:
    hand, field = (None, "cut_seed") if number == CUT_HAND else (number, "hand_seed")
    if commitment.house.seed is None:
        return not_checked(hand, field, "this needs the house's seed")
    follows = seed == hand_seed(commitment.house.seed, number)
    said = "from the house's seed"
    return check(follows, hand, field, f"it follows {said}", f"it does not follow {said}")


def _hand(receipt: Receipt, hand: Hand, number: int, dealer: int) -> Iterator[Check]:
    commitment = receipt.commitment_for(number)
    deck = shuffle(hand.hand_seed, mix(commitment), number)
    dealt = deal(receipt.form, deck, dealer)
    settled_by = "the cut" if receipt.first_dealer is None else "first_dealer"
    if hand.n != number:
        yield failed(number, "n", "the hands are not numbered in order from 1")
    yield _seed_follows(hand.hand_seed, commitment, number)
    for field, stated, derived, what in (
        ("deck", tuple(hand.deck), deck, "the shuffle of the seeds"),
        (
            "dealer",
            hand.dealer,
            dealer,
            f"the seat that {settled_by} and the turn of the deal give",
        ),
        ("dealt", tuple(map(tuple, hand.dealt)), dealt.hands, "what that shuffle deals"),
        ("starter", hand.starter, dealt.starter, "the next card of that shuffle"),
    ):
        yield check(stated == derived, number, field, f"it is {what}", f"it is not {what}")
    present = {each.seat for each in commitment.seats}
    for absent in receipt.commitments[0].seats:
        if absent.seat not in present:
            who = receipt.name(absent.seat)
            yield not_checked(number, "seats", f"dealt without {who}'s seed, so not proved to them")
