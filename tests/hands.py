"""Hands and games arranged for a test, without a database."""

from games.engine.cards import PACK, parse_card, parse_cards, without
from games.engine.draws import sha256
from games.engine.moves import Discard, Go, Play
from games.engine.rules import STANDARD
from games.engine.state import start_hand
from games.engine.turns import apply
from games.engine.view import seat_view
from games.match.entries import Act, Entry, entry_for
from games.match.state import Match, Phase

NON_DEALER, DEALER = 0, 1


def stacked_deck(non_dealer, dealer, starter):
    top = [*(card for pair in zip(non_dealer, dealer, strict=True) for card in pair), starter]
    return (*without(PACK, top), *reversed(top))


def dealt(non_dealer, dealer, starter, scores=(0, 0)):
    """A hand just dealt by seat 1. Hands of four are filled out with two spare cards."""
    hands = [parse_cards(non_dealer), parse_cards(dealer)]
    spare = iter(without(PACK, (*hands[0], *hands[1], parse_card(starter))))
    hands = [(*hand, *(next(spare) for _ in range(6 - len(hand)))) for hand in hands]
    return start_hand(STANDARD, stacked_deck(*hands, parse_card(starter)), DEALER, scores)


def in_play(non_dealer, dealer, starter="6H", scores=(0, 0)):
    """The same, after each seat has kept its first four cards."""
    state = dealt(non_dealer, dealer, starter, scores)
    for seat in (NON_DEALER, DEALER):
        state, _ = apply(state, Discard(seat, state.deal.hands[seat][4:]))
    return state


def play(state, script):
    """Apply a script such as "N JD, D 3S, N go"."""
    for step in script.split(","):
        who, what = step.split()
        seat = "ND".index(who)
        state, _ = apply(state, Go(seat) if what == "go" else Play(seat, parse_card(what)))
    return state


def random_move(state, seat, chance):
    view = seat_view(state, seat)
    if view.starter is None:
        return Discard(seat, tuple(chance.sample(view.hand, 2)))
    return Play(seat, chance.choice(view.usable)) if view.usable else Go(seat)


def seated(master):
    return [Entry(Act.HOUSE, value=master), Entry(Act.SIT, 0), Entry(Act.SIT, 1)]


def opening(master, seeds):
    """The entries that take a game between two people to its first deal."""
    return [
        *seated(master),
        *(Entry(Act.COMMIT, seat, sha256(seed)) for seat, seed in enumerate(seeds)),
        *(Entry(Act.OPEN, seat, seed) for seat, seed in enumerate(seeds)),
    ]


def random_entry(match, chance):
    hand = match.hands[-1]
    if match.phase is Phase.SHOW:
        return Entry(Act.READY, chance.choice(sorted(match.people - hand.ready)))
    return entry_for(random_move(hand.state, chance.choice(match.to_move), chance))


NEW_MATCH = Match(STANDARD)
