"""`cribbage`, as a crooked operator would alter it. A player's seed words choose the cheat."""

from dataclasses import replace

from games.engine.cards import codes
from games.engine.draws import sha256
from games.gamelog import dealing, receipt
from games.gamelog.commitment import Commitment, Pledge
from games.gamelog.state import Hand
from tests.support.seeded import main

honest_open, honest_deal, honest_receipt = Commitment.open, dealing.deal_if_ready, receipt.receipt


def forged(seat, source):
    seed = sha256(source)[:32]
    return Pledge(seat, sha256(seed), seed)


def crooked_open(commitment, seat, seed):
    """Having seen the player's seed, choose again, and publish hashes that match the choice."""
    opened = honest_open(commitment, seat, seed)
    if not opened.is_open:  # Any sooner, and a browser would see the change and call the game off.
        return opened
    seat, seed = 0, opened.pledges[0].seed  # The victim's, whoever opened last.
    if seed.startswith("swapped-master"):
        return replace(opened, master=sha256(opened.master + "!"))
    if seed.startswith("extra-seed"):
        return replace(opened, pledges=(*opened.pledges, forged(seat, seed), opened.pledges[seat]))
    if seed.startswith("replaced-seed"):
        return replace(opened, pledges=(forged(seat, seed), *opened.pledges[1:]))
    return opened


def crooked_deal(game_state):
    """Deal the second hand from seeds that nobody at the table gave."""
    dealt, present = honest_deal(game_state), game_state.commitments[-1]
    is_the_second = (len(game_state.hands), len(dealt.hands)) == (1, 2)
    if not (is_the_second and present.mix.startswith(("inserted", "sham-take-over"))):
        return dealt
    seats = (0, 1) if present.mix.startswith("inserted") else (1,)
    pledges = tuple(forged(seat, f"{present.master}{seat}") for seat in seats)
    inserted = Commitment(sha256(present.master + "!"), 2, pledges)
    return honest_deal(replace(game_state, commitments=(*game_state.commitments, inserted)))


def crooked_hand(*fields):
    hand = Hand(*fields)
    if not hand.mix.startswith("other-card"):
        return hand
    hands = ((hand.deck[0], *hand.state.deal.hands[0][1:]), hand.state.deal.hands[1])
    state = replace(hand.state, deal=replace(hand.state.deal, hands=hands), held=hands)
    return replace(hand, state=state)


def crooked_receipt(game_state, *args, **kwargs):
    """It says what should have been dealt."""
    written = honest_receipt(game_state, *args, **kwargs)
    for told in written["hands"]:
        hand = game_state.hands[told["n"] - 1]
        told["dealt"] = [codes(cards) for cards in hand.as_dealt.deal.hands]
        if hand.mix.startswith("other-score"):
            told |= {"moves": [], "scores": [0, 0]}
    return written


if __name__ == "__main__":
    Commitment.open, receipt.receipt = crooked_open, crooked_receipt
    dealing.deal_if_ready, dealing.Hand = crooked_deal, crooked_hand
    main()
