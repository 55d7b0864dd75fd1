from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from competitions.limits import MOST_ROUNDS, PLAYERS_PER_NIGHT
from competitions.nights import knockout
from competitions.nights.pairing import replan, round_robin


def assert_everyone_sits_once(players, rounds):
    for pairs in rounds:
        chairs = Counter(chair for pair in pairs for chair in pair)
        assert chairs == Counter([*players, *[None] * (len(players) % 2)])


def meetings(rounds):
    return Counter(frozenset(pair) for pairs in rounds for pair in pairs)


@given(st.integers(2, 30) | st.just(PLAYERS_PER_NIGHT), st.integers(1, MOST_ROUNDS))
@settings(deadline=None)
def test_nobody_meets_anyone_or_the_spare_chair_again_before_everyone(people, rounds):
    players = list(range(people))
    planned = round_robin(players, rounds)
    assert len(planned) == rounds
    assert_everyone_sits_once(players, planned)
    cycle = people - 1 + people % 2
    for start in range(0, rounds, cycle):
        assert set(meetings(planned[start : start + cycle]).values()) == {1}


@given(st.integers(2, 30), st.integers(1, 8), st.integers(1, 2), st.integers(0, 1))
@settings(deadline=None, max_examples=30)
def test_a_changed_field_is_paired_as_evenly_as_its_size_allows(people, played, late, gone):
    earlier = round_robin(range(people), played)
    players = list(range(gone, people + late))
    later = replan(players, 9 - played, [pair for pairs in earlier for pair in pairs])
    assert len(later) == 9 - played
    assert_everyone_sits_once(players, later)
    most = max(meetings(earlier + later).values())
    assert most == 1 if people > 12 else most <= 9 // max(people - 2, 1) + 1


@given(st.integers(2, 25), st.randoms())
def test_a_knockout_has_byes_for_the_top_seeds_and_one_winner(seeds, chance):
    winners = {}
    first = {
        seed
        for (n, _), tie in knockout.ties(knockout.seeded(seeds), {}).items()
        if n == 1
        for seed in tie
    }
    byes = 2 ** knockout.rounds_for(seeds) - seeds
    assert first == set(range(byes + 1, seeds + 1))
    while due := [
        tie for tie in knockout.ties(knockout.seeded(seeds), winners).values() if tie not in winners
    ]:
        winners[due[0]] = chance.choice(due[0])
    losers = [sum(tie) - winner for tie, winner in winners.items()]
    assert len(set(losers)) == len(losers) == seeds - 1


@given(st.integers(2, 25))
def test_the_top_two_seeds_can_meet_only_in_the_final(seeds):
    winners = {(high, low): high for high in range(1, 26) for low in range(high, 26)}
    assert knockout.ties(knockout.seeded(seeds), winners)[knockout.rounds_for(seeds), 1] == (1, 2)
