"""The chance of winning after each card that Expert could lay."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from games.bots.bulk import rank_points
from games.bots.expert import belief, board, shows
from games.bots.expert.belief import Belief
from games.bots.expert.options import Lay, best_first
from games.bots.expert.search import Lines, Search, reply
from games.bots.expert.shows import TOTALS
from games.bots.expert.styles import OF_VERSION_2, Opponents
from games.bots.expert.tables import COUNT_POINTS, LEARNED_FOR, OVER, Pegging, Tables
from games.bots.observation import Observation
from games.bots.rank_sets import COUNTS, DISTINCT, KEPT, VALUES, Array, places, set_of, unseen_grid
from games.engine.cards import JACK, Card, total_value
from games.engine.items import points_of
from games.engine.pegging import fitting, peg_items
from games.engine.show import show_total

_REACH = 64  # more points than a player can peg and then show in their hand


def lays(learned: Tables, seen: Observation, opponents: Opponents = OF_VERSION_2) -> list[Lay]:
    """One for each rank that fits, best first. Their points are the play's alone."""
    seen, unseen = _as_learned(seen), unseen_grid(seen.cards_seen)
    believed = belief_in(learned, seen, opponents)
    cards = one_of_each_rank(seen)

    worlds = len(believed.kept)
    lines = first_lines(learned, seen, believed).pick(np.tile(np.arange(worlds), len(cards)))
    outcome = _outcome(learned, seen, believed, unseen)
    search = Search(learned.pegging, believed.chance, outcome, _replies(seen, believed, opponents))
    ends = search.after(lines, np.repeat([card.rank for card in cards], worlds))
    chances, leads = (ends.reshape(2, len(cards), worlds) * believed.chance).sum(axis=2).tolist()
    lead_now = seen.scores[0] - seen.scores[1]
    ranked = best_first(
        Lay((card,), chance, lead - lead_now, *_risks(learned, believed, seen, card))
        for card, chance, lead in zip(cards, chances, leads, strict=True)
    )
    return winners_first(seen, ranked)


def winners_first(seen: Observation, ranked: list[Lay]) -> list[Lay]:
    """In a game that can't be lost every chance is 1, and points alone would put off the win."""
    return sorted(ranked, key=lambda lay: not pegs_out(seen, lay.cards[0]))


def belief_in(learned: Tables, seen: Observation, opponents: Opponents = OF_VERSION_2) -> Belief:
    return belief.in_the_play(learned, _as_learned(seen), unseen_grid(seen.cards_seen), opponents)


def first_lines(learned: Tables, seen: Observation, believed: Belief) -> Lines:
    """The play as it stands, in each world."""
    worlds = len(believed.kept)
    return Lines(
        world=np.arange(worlds),
        heard=np.full(worlds, 0),
        mine=np.full(worlds, set_of(seen.hand)),
        theirs=believed.held,
        my_score=np.full(worlds, seen.scores[0]),
        their_score=np.full(worlds, seen.scores[1]),
        tail=np.full(worlds, belief.tail_of(learned, seen.sequence)),
        count=np.full(worlds, total_value(seen.sequence)),
        my_turn=np.full(worlds, True),
        alone=np.full(worlds, False),
    )


def pegs_out(seen: Observation, card: Card) -> bool:
    return seen.scores[0] + points_of(peg_items((*seen.sequence, card))) >= seen.rules.target


def one_of_each_rank(seen: Observation) -> list[Card]:
    """Of the cards that fit. Suits count for nothing in the play."""
    return list({card.rank: card for card in sorted(fitting(seen.hand, seen.sequence))}.values())


def _as_learned(seen: Observation) -> Observation:
    return replace(seen, scores=board.by_holes_to_go(seen.scores, seen.rules), rules=LEARNED_FOR)


def _replies(
    seen: Observation, believed: Belief, opponents: Opponents
) -> Callable[[Pegging, Lines], Array]:
    """Each world's opponent answers in its own style."""
    shows, role = belief.their_shows(seen, believed.kept), int(not seen.dealer)

    def replies(pegging: Pegging, lines: Lines) -> Array:
        ranks, styles = np.empty_like(lines.world), believed.style[lines.world]
        for number, style in enumerate(opponents.styles):
            if len(theirs := np.flatnonzero(styles == number)):
                ranks[theirs] = reply(pegging, lines.pick(theirs), style, shows, role)
        return ranks

    return replies


def _risks(learned: Tables, believed: Belief, seen: Observation, card: Card) -> tuple[float, float]:
    sequence, their_need = (*seen.sequence, card), seen.rules.target - seen.scores[1]
    counts = np.minimum(total_value(sequence) + VALUES, OVER)
    points = learned.pegging.tail_points[belief.tail_of(learned, sequence)] + COUNT_POINTS[counts]
    most = (points * (counts < OVER))[DISTINCT[believed.held]].max(axis=1) * (believed.held > 0)
    return float(most @ believed.chance), float((most >= their_need) @ believed.chance)


def _outcome(
    learned: Tables, seen: Observation, believed: Belief, unseen: Array
) -> Callable[[Lines], Array]:
    """My chance once the play is over: both hands are counted in order, and then the crib."""
    assert seen.starter
    my_hand = show_total((*seen.hand, *seen.laid_by("me")), seen.starter)
    their_hands = rank_points()[believed.kept, seen.starter.rank]
    extras = _by_suit(seen, seen.starter, believed, unseen)
    wins = _before_the_crib(learned, seen, seen.starter, unseen)

    def outcome(lines: Lines) -> Array:
        mine = np.minimum(lines.my_score - seen.scores[0] + my_hand, _REACH - 1)
        theirs = lines.their_score - seen.scores[1] + their_hands[lines.world]
        shown = sum(
            chance[lines.world] * wins.take(mine * _REACH + np.minimum(theirs + points, _REACH - 1))
            for points, chance in extras
        )
        pegged_out = lines.my_score >= LEARNED_FOR.target
        return np.where(pegged_out | (lines.their_score >= LEARNED_FOR.target), pegged_out, shown)

    return outcome


def _before_the_crib(learned: Tables, seen: Observation, starter: Card, unseen: Array) -> Array:
    """My chance, by the points that I and they add before the crib is counted."""
    with_starter = unseen.copy()
    with_starter[starter] = True
    mine = places(seen.discarded)[None]
    crib = shows.crib(learned, int(not seen.dealer), mine, with_starter, places([starter]))[0, 0]
    scores = seen.scores[seen.dealer], seen.scores[not seen.dealer]
    shown = board.after_the_show(learned, scores, (_REACH, _REACH + len(TOTALS) - 1))
    pone_wins: Array = np.einsum("pdc,c->pd", sliding_window_view(shown, len(TOTALS), 1), crib)
    return np.ascontiguousarray(1 - pone_wins.T) if seen.dealer else pone_wins


def _by_suit(
    seen: Observation, starter: Card, believed: Belief, unseen: Array
) -> list[tuple[int, Array]]:
    """What a flush and his nob may add to their hand, each with its chance in every world."""
    laid = seen.laid_by("them")
    nob = Card(JACK, starter.suit)
    has_nob = (nob in laid) + unseen[nob] * COUNTS[believed.held, JACK] / max(unseen[JACK].sum(), 1)
    five = bool(laid) and laid[0].suit == starter.suit
    flush = believed.flush
    extras = [
        (0, (1 - flush) * (1 - has_nob)),
        (1, (1 - flush) * has_nob),
        (KEPT + five + (nob in laid), flush),
    ]
    return [(points, chance) for points, chance in extras if chance.any()]
