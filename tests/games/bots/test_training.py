"""The shipped tables against published figures, and the training that makes them."""

import random
from collections import defaultdict
from functools import partial

import numpy as np
import pytest

from games.bots.expert import shows
from games.bots.expert.sampling.learned import Learned, learned
from games.bots.expert.tables import DEALER, MOST_PEGGED, PONE, save, tables
from games.bots.expert.worth import discard_points
from games.bots.rank_sets import unseen_grid
from games.bots.training import any_form, course, deals, endings, races
from games.engine.cards import PACK, RANKS
from games.engine.events import CountEnded, Laid
from games.engine.items import points_of
from games.engine.rules import STANDARD, THREE_HANDED
from tests import data
from tests.support.hands import played_by, shuffled_hand
from tests.support.positions import name_of

pytestmark = pytest.mark.slow

HEELS = 2 / 13


@pytest.fixture(scope="module")
def dealt():
    prospects = tables().prospects
    judge = partial(discard_points, crib=prospects.crib, net_pegging=prospects.net_pegging)
    return deals.deal(40_000, judge, np.random.default_rng(1))


def test_the_first_dealer_wins_about_56_in_100():
    assert tables().board.wins[0, 0] == pytest.approx(0.56, abs=0.005)


def test_a_point_never_lowers_a_players_chance():
    wins = tables().board.wins
    assert np.diff(wins, axis=0).max() < 1e-6 > -np.diff(wins, axis=1).min()


def test_a_deal_brings_each_player_what_the_books_say(dealt):
    pegged = tables().prospects.pegged[PONE, dealt.keeps[:, PONE]].mean(axis=0, dtype=float)
    pegs = [pegged.sum(axis=1 - role) @ np.arange(MOST_PEGGED + 1) for role in (PONE, DEALER)]
    hands = [dealt.totals(dealt.kept[:, role]).mean() for role in (PONE, DEALER)]
    crib = dealt.totals(dealt.thrown.reshape(-1, 4), crib=True).mean()
    assert [pegs[PONE], pegs[DEALER] + HEELS] == pytest.approx([2.1, 3.5], abs=0.2)
    assert pegs[PONE] + hands[PONE] == pytest.approx(10.2, abs=0.2)
    assert pegs[DEALER] + HEELS + hands[DEALER] + crib == pytest.approx(16.2, abs=0.2)


@pytest.mark.parametrize(("whose", "role"), [("own", DEALER), ("opponent", PONE)])
def test_its_cribs_are_near_schells(dealt, whose, role):
    """His figures are for the deals in which each pair is really thrown, so ours must be too."""
    published = data.load("schell_crib_averages.json")[whose]
    ours = defaultdict(list)
    for kept, thrown in zip(dealt.kept[:2000, role], dealt.thrown[:2000, role], strict=True):
        unseen = unseen_grid(PACK[card] for card in (*kept, *thrown))
        crib = shows.crib(tables(), 1 - role, thrown[None], unseen, np.flatnonzero(unseen))
        ranks = "".join(RANKS[PACK[card].rank] for card in sorted(thrown))
        ours[ranks].append((crib * shows.TOTALS).sum(axis=2).mean())
    gaps = [abs(np.mean(means) - published[two]) for two, means in ours.items() if len(means) > 9]
    assert len(gaps) > 50
    assert np.mean(gaps) < 0.3  # Published tables differ among themselves by about 0.25.
    assert max(gaps) < 0.75


def test_a_race_is_won_by_whoever_meets_their_need_first():
    chance, cases = random.Random(1), []
    for _ in range(300):
        _, end = played_by(shuffled_hand(chance), "easy", "easy")
        steps = np.zeros((12, 2), int)
        for n, event in enumerate(e for e in end.events if isinstance(e, Laid | CountEnded)):
            steps[min(n, 11) :, event.seat] += points_of(event.items)
        cases.append(steps)
    _, shares = races.race(np.array(cases), np.full(len(cases), 1 / len(cases)), MOST_PEGGED)
    for needs in [(1, 1), (2, 1), (1, 3), (3, 4), (5, 2)]:
        met = [(steps >= needs).argmax(axis=0) for steps in cases if all(steps[-1] >= needs)]
        assert shares[needs] == pytest.approx(np.mean([pone < dealer for pone, dealer in met]))


def test_a_short_course_learns_tables_that_load_and_agree_with_the_shipped_ones(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(course, "ROUNDS", 1)
    save(course.train(seed=1, size=10_000, stepped=lambda: None), tmp_path / "short.npz")
    short, shipped = tables.__wrapped__(tmp_path / "short.npz"), tables()
    assert (short.pegging.tail_after == shipped.pegging.tail_after).all()
    assert np.abs(short.board.wins - shipped.board.wins).mean() < 0.005
    assert np.abs(short.prospects.net_pegging - shipped.prospects.net_pegging).mean() < 0.3


@pytest.mark.parametrize("rules", [STANDARD, THREE_HANDED], ids=name_of)
def test_a_short_course_in_a_form_agrees_with_its_shipped_tables(monkeypatch, rules):
    for name, few in {"ROUNDS": 1, "BATCHES": 3, "LESSONS": 2}.items():
        monkeypatch.setattr(any_form, name, few)
    monkeypatch.setattr(endings, "STANDINGS", endings.STANDINGS[:4])
    short = Learned.of(any_form.train(rules, seed=1, size=5_000, stepped=lambda: None))
    shipped = learned(rules)
    assert np.abs(short.race - shipped.race).mean() < 0.01
    assert np.corrcoef(short.values, shipped.values)[0, 1] > 0.1
    assert short.traits.any() == (rules.seats == 2)
