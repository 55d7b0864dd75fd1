"""Hands and games arranged for a test, without a database."""

from dataclasses import replace

from games.bots.levels import LEVELS
from games.bots.observation import observe
from games.bots.seat import bot_move
from games.engine.cards import PACK, parse_card, parse_cards, without
from games.engine.draws import sha256
from games.engine.events import Laid, Shown
from games.engine.moves import Accept, Claim, Discard, Go, Muggins, Play
from games.engine.muggins import truth
from games.engine.rules import STANDARD
from games.engine.showing import next_to_count
from games.engine.state import Stage, start_hand
from games.engine.turns import apply
from games.engine.view import seat_view
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.state import GameState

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


def known_cards(state, seat):
    known = [event.card for event in state.events if isinstance(event, Laid)]
    known += state.deal.hands[seat] if seat is not None else ()
    if state.stage is Stage.SHOW:  # under muggins
        turned_up = [e for e in state.events if isinstance(e, Shown)] + [next_to_count(state)]
        known += (card for shown in turned_up for card in shown.cards)
    return tuple(known) if state.stage is Stage.DISCARD else (*known, state.deal.starter)


def with_hidden_cards_changed(state, seat, chance):
    hidden = without(PACK, known_cards(state, seat))
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    hands, starter = tuple(map(swapped, state.deal.hands)), state.deal.starter
    to_crib = swapped(state.deal.to_crib)
    deal = replace(state.deal, hands=hands, starter=swap.get(starter, starter), to_crib=to_crib)
    held, discards = tuple(map(swapped, state.held)), tuple(map(swapped, state.discards))
    return replace(state, deal=deal, held=held, discards=discards)


def seen_by(state, seat):
    return observe(seat_view(state, seat), random="")


def shuffled_hand(chance, scores=(0, 0)):
    return start_hand(STANDARD, tuple(chance.sample(PACK, len(PACK))), DEALER, scores)


def played_by(state, *levels):
    """The moves of a hand between these levels, and how it ends."""
    moves = []
    while state.to_move:
        view = seat_view(state, state.to_move[0])
        moves.append(bot_move(LEVELS[levels[view.seat]], view, f"{state.deal}{len(moves)}"))
        state, _ = apply(state, moves[-1])
    return moves, state


def random_move(state, seat, chance):
    view = seat_view(state, seat)
    if view.starter is None:
        return Discard(seat, tuple(chance.sample(view.hand, state.rules.discards)))
    if view.to_count:
        total = min(29, max(0, truth(view.to_count) + chance.choice([0, 0, 0, -4, -2, -1, 2])))
        if view.claim is None:
            return Claim(seat, total)
        return Muggins(seat, total) if total > view.claim else Accept(seat)
    return Play(seat, chance.choice(view.usable)) if view.usable else Go(seat)


def seated(master, seats=2, options=()):
    return [Entry(Act.HOUSE, value=master), *options, *(Entry(Act.SIT, n) for n in range(seats))]


def opening(master, seeds, *options):
    """The entries that take a game between people to its first deal."""
    return [
        *seated(master, len(seeds), options),
        *(Entry(Act.COMMIT, seat, sha256(seed)) for seat, seed in enumerate(seeds)),
        *(Entry(Act.OPEN, seat, seed) for seat, seed in enumerate(seeds)),
    ]


def random_entry(state, chance):
    hand = state.hands[-1]
    if state.is_between_hands:
        return Entry(Act.READY, chance.choice(sorted(state.people - hand.ready)))
    return entry_for(random_move(hand.state, chance.choice(state.to_move), chance))


NEW_GAME = GameState(STANDARD)
