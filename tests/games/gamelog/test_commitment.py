import pytest

from games.engine.draws import sha256
from games.engine.errors import WrongPhase
from games.gamelog import errors
from games.gamelog.acts import rebuild
from games.gamelog.entries import Act, Entry
from games.gamelog.state import Phase
from tests.support.hands import NEW_GAME, seated

MASTER = "ab" * 32


def commit(seat, seed, act=Act.COMMIT):
    return Entry(act, seat, sha256(seed))


def reveal(seat, seed):
    return Entry(Act.OPEN, seat, seed)


def after(*entries):
    return rebuild(NEW_GAME, [*seated(MASTER), *entries])


BOTH = (commit(0, "a"), commit(1, "b"))


def test_the_deal_waits_for_the_last_opening():
    assert after(*BOTH, reveal(1, "b")).phase is Phase.COMMITTING
    assert after(*BOTH, reveal(1, "b"), reveal(0, "a")).hands[0].mix == "a:b"


def test_against_a_bot_the_mix_is_the_players_seed_alone():
    log = [*seated(MASTER)[:2], Entry(Act.SIT, 1, "easy"), commit(0, "a"), reveal(0, "a")]
    assert rebuild(NEW_GAME, log).hands[0].mix == "a"


def test_a_seed_lost_before_any_opening_may_be_committed_anew():
    state = after(*BOTH, commit(0, "c", Act.RECOMMIT), reveal(0, "c"), reveal(1, "b"))
    assert state.hands[0].mix == "c:b"
    assert state.seed_round == 1


@pytest.mark.parametrize(
    ("entries", "error"),
    [
        ([commit(0, "a"), reveal(0, "a")], errors.EarlyOpening),
        ([commit(0, "a"), commit(0, "c")], errors.Repeated),
        ([*BOTH, reveal(0, "b")], errors.WrongSeed),
        ([*BOTH, reveal(0, "a"), reveal(0, "a")], errors.Repeated),
        ([*BOTH, reveal(0, "a"), commit(1, "c", Act.RECOMMIT)], errors.SeedsFixed),
        ([*BOTH, reveal(0, "a"), reveal(1, "b"), commit(1, "c", Act.RECOMMIT)], WrongPhase),
        ([*BOTH, reveal(0, "a"), reveal(1, "b"), Entry(Act.ABORT, 0)], WrongPhase),
    ],
)
def test_refused(entries, error):
    after(*entries[:-1])
    with pytest.raises(error):
        after(*entries)
