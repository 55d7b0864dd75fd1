"""`cribbage`, as a crooked operator would alter it. A player's seed words choose the cheat."""

from dataclasses import replace

from games.engine.cards import codes
from games.engine.deal import deal
from games.engine.draws import sha256
from games.gamelog import dealing, receipt
from games.gamelog.commitment import Commitment, Pledge
from tests.support.seeded import main

honest_open, honest_deal, honest_hand = Commitment.open, dealing._deal, receipt._hand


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
    return opened._with(forged(seat, seed)) if seed.startswith("replaced-seed") else opened


def crooked_deal(game_state):
    present = game_state.commitments[-1]
    if len(game_state.hands) == 1 and present.mix.startswith(("inserted", "sham-take-over")):
        seats = (0, 1) if present.mix.startswith("inserted") else (1,)
        pledges = tuple(forged(seat, f"{present.master}{seat}") for seat in seats)
        inserted = Commitment(sha256(present.master + "!"), 2, pledges)
        game_state = replace(game_state, commitments=(*game_state.commitments, inserted))
    game_state = honest_deal(game_state)
    if not present.mix.startswith("other-card"):
        return game_state
    hand = game_state.hands[-1]
    hands = ((hand.deck[0], *hand.state.deal.hands[0][1:]), hand.state.deal.hands[1])
    state = replace(hand.state, deal=replace(hand.state.deal, hands=hands), held=hands)
    return game_state.with_hand(replace(hand, state=state))


def crooked_hand(hand):
    """The receipt says what should have been dealt."""
    hands = deal(hand.state.rules, hand.deck, hand.state.dealer).hands
    if hand.mix.startswith("other-score"):
        return honest_hand(hand) | {"moves": [], "scores": [0, 0]}
    return honest_hand(hand) | {"dealt": [codes(cards) for cards in hands]}


if __name__ == "__main__":
    Commitment.open, dealing._deal, receipt._hand = crooked_open, crooked_deal, crooked_hand
    main()
