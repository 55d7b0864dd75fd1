"""Practice and daily hands, Hint and Undo, counting it yourself, and the records of them all."""

import json
import random
import re
from datetime import UTC, date, datetime, timedelta
from html import unescape

import pytest
from django.http import QueryDict
from django.test import Client

from games.bots import exact
from games.bots.levels import LEVELS
from games.engine.cards import codes, parse_card, parse_cards
from games.engine.deal import hand_seed, shuffle
from games.engine.draws import sha256
from games.engine.errors import WrongPhase
from games.engine.events import Shown
from games.engine.moves import Discard
from games.engine.view import seat_view
from games.gamelog.acts import extend
from games.gamelog.entries import Act, Entry, entry_for
from games.gamelog.errors import GameOver, NotAllowed, Repeated, Stale
from games.models import DailyHand, Game, HandRecord
from games.play import chores, moves
from records.statistics import statistics
from study.single_hands import daily, solo
from table.scene.own_count import feedback
from tests.support.factories import PlayerFactory
from tests.support.hands import random_entry
from tests.support.live import Live
from tests.support.stored_games import client_of, computer_game, play_until, state_of, step, submit
from verifier.receipts.verify import verify

pytestmark = pytest.mark.django_db

DAY = date(2030, 6, 15)


@pytest.fixture
def me():
    return PlayerFactory(pace="instant")


def practise(player, seed="seed", level="easy", **options):
    return solo.begin(player, solo.Solo(LEVELS[level], seed), **options)


def hand_on(page):
    return re.findall(r'id="card-(\w\w)"', page)


def test_a_seed_fixes_the_deal_and_opening_it_stores_nothing(client):
    address = client.get("/practice").url
    assert re.fullmatch(r"/practice\?seed=\w+&level=medium", address)
    seed = "any <text>, é & 花"
    page = client.get("/practice", {"seed": seed}).text
    deck = codes(shuffle(hand_seed(sha256(f"practice:{seed}"), 1), "solo", 1))
    assert set(hand_on(page)) in ({*deck[51:39:-2]}, {*deck[50:39:-2]})
    assert "<text>" not in page
    assert "so they are no secret" in page
    assert hand_on(Client().get("/practice", {"seed": seed}).text) == hand_on(page)
    assert not Game.objects.exists()


@pytest.mark.parametrize("query", [{"seed": "x" * 201}, {"seed": "a\x00"}, {"level": "genius"}])
def test_a_bad_practice_address_says_why(client, query):
    assert "There is no such hand" in client.get("/practice", query).text


def test_the_first_move_stores_the_hand_and_the_address_resumes_it_for_its_player_only(client):
    address = "/practice?seed=s"
    six = hand_on(client.get(address).text)
    move = json.dumps({"type": "discard", "cards": six[:2], "hand": 1, "step": 0})
    for _ in range(2):
        assert hand_on(client.post(address, {"move": move}, follow=True).text) == six[2:]
    assert Game.objects.count() == 1
    assert hand_on(Client().get(address).text) == six


def test_a_seed_fixes_the_bots_choices_and_the_most_points_wins(client):
    games = [practise(PlayerFactory(pace="instant")) for _ in range(2)]
    for game in games:
        chance = random.Random(1)
        while game.phase != "over":
            step(game, chance)
    first, second = map(state_of, games)
    assert [m.value for m in first.hands[0].moves if m.by] == [
        m.value for m in second.hands[0].moves if m.by
    ]
    assert len(first.hands) == 1
    assert first.result.winner == first.scores.index(max(first.scores))
    assert verify(client.get(f"/g/{games[0].id}/receipt.json").json()).verdict == "verified"


def test_a_hand_can_be_tied(me):
    chance = random.Random(1)
    for seed in range(300):
        state = solo.table_for(me, solo.Solo(LEVELS["easy"], str(seed))).state
        while not state.result:
            state = extend(state, random_entry(state, chance))
        if state.scores[0] == state.scores[1]:
            break
    assert state.scores[0] == state.scores[1]
    assert state.result.winner is None


def test_a_replay_is_assisted_at_any_level_and_never_counts_twice(me):
    first = practise(me)
    assert practise(me, again=True) == first  # It isn't finished.
    play_until(first, "over")
    before = statistics(me)
    replays = [practise(me, again=True), practise(me, level="hard")]
    for game in replays:
        assert play_until(game, "over").assisted
    assert not first.assisted
    assert before.hands["played"] == 1
    assert statistics(me) == before


def test_undo_goes_back_a_choice_at_a_time_to_the_same_deal_and_the_same_replies(me, client):
    game = computer_game(me, "easy")
    seen, names = [], set()
    while len(seen) < 4:
        state = state_of(game).hands[-1].state
        if state.to_move == (0,) and seat_view(state, 0).usable:
            seen.append(state)
        names.add(state_of(game).decision)
        step(game)
    for state in reversed(seen):
        submit(game, Entry(Act.UNDO, 0))
        assert state_of(game).hands[-1].state == state
        assert state_of(game).decision not in names
        names.add(state_of(game).decision)
    with pytest.raises(NotAllowed):
        submit(game, Entry(Act.UNDO, 0))

    play_until(game, "show")
    with pytest.raises(WrongPhase):  # Its seed is now shown.
        submit(game, Entry(Act.UNDO, 0))
    play_until(game, "discard")
    submit(game, Entry(Act.RESIGN, 0))
    receipt = client.get(f"/g/{game.id}/receipt.json").json()
    assert receipt["assisted"]
    assert verify(receipt).verdict == "verified"
    assert [hand.assisted for hand in state_of(game).hands] == [True, False]
    assert HandRecord.objects.count() == 1


def test_a_double_tap_undoes_once(me):
    game = play_until(computer_game(me), "play")
    undo = moves.Request(Entry(Act.UNDO, 0), state_of(game).decision)
    moves.submit(game.id, undo)
    with pytest.raises(Stale):
        moves.submit(game.id, undo)


def test_a_hint_marks_cards_until_the_move_and_the_game_for_good(me):
    live = Live(computer_game(me))
    chores.do_next(live.game.id)  # The computer discards.
    live.ask(Act.HINT, 0)
    assert " hinted" not in live.page(0)
    assert "Working out a hint" in live.page(0)
    chores.do_next(live.game.id)
    assert "Throw the" not in Client().get(live.game.get_absolute_url()).text
    assert live.page(0).count(" hinted") == 2
    assert 'id="advice"' in live.page(0)
    live.play_until("play")
    assert " hinted" not in live.page(0)
    assert 'id="assisted"' in live.page(0)
    live.ask(Act.RESIGN, 0)
    with pytest.raises(GameOver):
        live.ask(Act.HINT, 0)


def test_count_it_yourself_holds_the_count_back_and_pegs_the_true_score(me):
    me.self_count = True
    me.save()
    live = Live(play_until(practise(me), "over"))
    record, scores = HandRecord.objects.get(), live.state.scores
    page = live.page(0)
    assert 'id="to-count"' in page
    assert 'id="result"' not in page
    assert "Your hand, with" not in page
    assert f'class="score">{record.pegged}<' in page

    moves.count_own(live.game.id, 0, moves.OwnCount(1, record.hand or 19, crib=False))
    with pytest.raises(Repeated):
        moves.count_own(live.game.id, 0, moves.OwnCount(1, 0, crib=False))
    if record.crib is not None:
        moves.count_own(live.game.id, 0, moves.OwnCount(1, 29, crib=True))
    page = live.page(0)
    assert f"You said {record.hand}: right." in page
    assert f'class="score">{scores[0]}<' in page
    assert 'id="result"' in page
    assert statistics(me).counted_right == 1
    assert statistics(me).counted == 1 + (record.crib is not None)


@pytest.mark.parametrize(
    ("said", "words"),
    [(4, "missed 1. Was it his nob?"), (3, "Was it a fifteen or a pair?"), (7, "2 too many.")],
)
def test_what_was_missed(said, words):
    hand = parse_cards("JH 5C 2D 2S")
    assert feedback(Shown(0, hand, parse_card("9H"), False, True), said).endswith(words)


def test_the_records_add_up(me):
    won = play_until(computer_game(me, "easy"), "over")
    submit(computer_game(me, "hard"), Entry(Act.RESIGN, 0))
    Live.private(PlayerFactory(), me).ask(Act.RESIGN, 0)
    events = [event for hand in state_of(won).hands for event in hand.state.events]
    shows = [
        sum(i.points for i in e.items)
        for e in events
        if isinstance(e, Shown) and e.seat == 0 and e.counted
    ]

    found = statistics(me)
    assert found.hands["played"] == len(state_of(won).hands)
    assert found.best_show == max(shows)
    assert [(label, row["won"], row["played"]) for label, row in found.games] == [
        ("Easy", won.winner == 0, 1),
        ("Hard", 0, 1),
        ("People", 1, 1),
    ]
    assert "Best hand or crib" in client_of(me).get("/me").text


def at(time_machine, day, hour, minute=0):
    time_machine.move_to(datetime(2030, 6, day, hour, minute, tzinfo=UTC), tick=False)


def play_daily(player, day, utc_offset=0, throw=slice(2), **fields):
    client_of(player).post(f"/daily?date=2030-06-{day}", {"utc_offset": utc_offset, **fields})
    player.refresh_from_db()
    game = Game.objects.get(attempt__player=player, ended_at=None)
    submit(game, entry_for(Discard(0, state_of(game).hands[0].state.held[0][throw])))
    return play_until(game, "over")


def test_a_date_is_dealt_once_it_has_begun_somewhere_and_is_the_same_for_all(client, time_machine):
    at(time_machine, 14, 9, 59)
    assert client.get(f"/daily?date={DAY}").status_code == 404
    assert DailyHand.objects.count() == 0
    at(time_machine, 14, 10)
    pages = [each.get(f"/daily?date={DAY}").text for each in (client, Client())]
    assert hand_on(pages[0]) == hand_on(pages[1]) != []
    master = DailyHand.objects.get().master
    assert master not in pages[0]
    assert Game.objects.count() == 0
    DailyHand.objects.all().delete()
    assert daily.hand_of(DAY).master != master  # It is drawn, and not worked out from the date.
    for text in ("1999-01-01", "tomorrow", ""):
        assert client.get("/daily", {"date": text}).status_code == 404


def test_the_share_of_each_discard_is_of_unassisted_first_attempts(me, time_machine):
    at(time_machine, 15, 12)
    others = PlayerFactory.create_batch(3, pace="instant")
    play_daily(others[0], 15)
    play_daily(others[0], 15, again="")
    play_daily(others[1], 15, throw=slice(4, 6))
    play_daily(others[2], 15, move=json.dumps({"type": "hint", "hand": 1, "step": 0}))
    page = Live(play_daily(me, 15)).page(0)
    assert sorted(daily.discards(DAY).values()) == [1, 2]
    assert re.search(r'class="mine">.*?67%', page)
    line = re.search(r'id="share-line">(.*?)<', page)[1]
    assert re.fullmatch(
        r"Fifteen Two, 15 June: my discard ranked \w+ of 15\. Streak 1\. \S+/daily", line
    )


def test_a_streak_runs_across_midnight_waits_for_today_and_ends_with_a_missed_day(me, time_machine):
    at(time_machine, 15, 23, 59)
    play_daily(me, 15)
    at(time_machine, 16, 0, 1)
    assert daily.streak(me) == 1
    play_daily(me, 16)
    at(time_machine, 17, 23, 59)
    assert daily.streak(me) == 2
    daily.hand_of(date(2030, 6, 17))
    at(time_machine, 18, 2)
    assert daily.streak(me) == 0
    play_daily(me, 17)  # Too late to mend it.
    play_daily(me, 18)
    assert daily.streak(me) == 1
    assert daily.history(me).count() == 4


def test_a_streak_goes_by_the_players_own_date(time_machine):
    east, west = PlayerFactory.create_batch(2, pace="instant")
    at(time_machine, 15, 3)  # The evening of the 14th, eight hours west.
    play_daily(west, 14, utc_offset=-480)
    at(time_machine, 15, 12)  # Already the 16th, thirteen hours east.
    play_daily(east, 16, utc_offset=780)
    time_machine.shift(timedelta(hours=19))
    assert daily.streak(east) == 1
    assert daily.streak(west) == 1
    time_machine.shift(timedelta(hours=2))
    assert daily.streak(east) == 1
    assert daily.streak(west) == 0


def test_a_hand_opened_before_midnight_counts_if_played_just_after(me, time_machine):
    at(time_machine, 16, 0, 30)
    play_daily(me, 15)
    assert daily.streak(me) == 1


def test_tomorrows_hand_cannot_be_played_though_it_has_begun_further_east(me, time_machine):
    at(time_machine, 15, 13)
    assert client_of(me).post("/daily?date=2030-06-16", {"utc_offset": -480}).status_code == 404
    assert not Game.objects.exists()


def test_after_a_replay_the_first_attempt_is_still_the_one_that_is_shared(me, time_machine):
    at(time_machine, 15, 12)
    games = [play_daily(me, 15), play_daily(me, 15, throw=slice(4, 6), again="")]
    first, second = (re.search(r'id="share-line">(.*?)<', Live(game).page(0))[1] for game in games)
    assert first == second
    assert "with hints" not in second


def test_a_seed_with_no_level_resumes_at_the_level_that_it_was_played(me):
    game = practise(me, "xyz", "hard")
    assert f'data-game="{game.id}"' in client_of(me).get("/practice?seed=xyz").text


def test_a_game_won_in_the_show_waits_for_its_players_count_before_saying_so(me):
    me.self_count = True
    me.save()
    while True:
        Game.objects.all().delete()
        live = Live(play_until(computer_game(me, "easy"), "over"))
        record = HandRecord.objects.filter(game=live.game).latest("number")
        if record.hand is not None:
            break
    page, records = live.page(0), client_of(me).get("/me").text
    assert 'data-phase="show"' in page
    assert not re.search('id="result"|Games won', page)
    assert re.search('id="resign"[^>]* disabled', page)
    assert "Your turn" in live.lobby(0)
    assert not re.search('>(Won|Lost), |id="by-level"', records)

    for crib in (False, True)[: 1 + (record.crib is not None)]:
        moves.count_own(live.game.id, 0, moves.OwnCount(record.number, 0, crib))
    assert re.search('id="result".*Games won', live.page(0), re.DOTALL)
    assert "resume-title" not in live.lobby(0)
    assert re.search('>(Won|Lost), .*id="by-level"', client_of(me).get("/me").text, re.DOTALL)


@pytest.mark.parametrize(("worth", "said"), [(0, 0), (20, 19)])
def test_nineteen_means_none_only_of_a_hand_worth_none(me, worth, said):
    me.self_count = True
    me.save()
    game = play_until(computer_game(me), "show")
    HandRecord.objects.update(hand=worth)
    moves.count_own(game.id, 0, moves.OwnCount(1, 19, crib=False))
    assert HandRecord.objects.get().hand_said == said


@pytest.mark.parametrize(
    "move", ["{", {"type": "resign"}, {"type": "pause"}, {"type": "here"}, {"type": "go"}]
)
def test_a_first_move_that_is_refused_stores_nothing(client, move):
    text = move if isinstance(move, str) else json.dumps(move | {"hand": 1, "step": 0})
    client.post("/practice?seed=s", {"move": text})
    assert not Game.objects.exists()


def test_a_seed_with_a_space_or_a_capital_still_deals_its_own_cards(client):
    pages = [client.get("/practice", {"seed": seed}).text for seed in ("abc", "abc ", "Abc")]
    assert len({tuple(hand_on(page)) for page in pages}) == 3


def test_practice_links_to_the_counter_with_the_crib_and_the_discard(me):
    game = play_until(practise(me), "over")
    state = state_of(game).hands[0].state
    link = re.search(r'href="/count\?([^"]+)"', Live(game).page(0))[1]
    query = QueryDict(unescape(link))
    assert query["dealer"] == str(int(state.dealer == 0))
    assert set(parse_cards(query["threw"])) == set(state.discards[0])


def test_the_daily_hand_ranks_the_discard_made_before_any_undo(me, time_machine):
    at(time_machine, 15, 12)
    game = solo.begin(me, daily.hand_of(DAY), on_the_day=True)
    state = state_of(game).hands[0].state
    best, *_, worst = exact.options(state.held[0], dealer=state.dealer == 0)
    submit(game, entry_for(Discard(0, worst.thrown)))
    submit(game, Entry(Act.UNDO, 0))
    submit(game, entry_for(Discard(0, best.thrown)))
    place = exact.place_of(worst.thrown, state.held[0], dealer=state.dealer == 0)
    assert place > 1
    assert f"Your first discard ranks {place}" in Live(play_until(game, "over")).page(0)


def test_after_a_replay_the_daily_page_shows_the_attempt_that_counts(me, time_machine):
    at(time_machine, 15, 12)
    first, replay = play_daily(me, 15), play_daily(me, 15, throw=slice(4, 6), again="")
    assert f'data-game="{first.id}"' in client_of(me).get(f"/daily?date={DAY}").text
    mine, theirs = state_of(first).scores
    assert f"your first: <b>{mine} to {theirs}</b>" in Live(replay).page(0)


def test_two_missed_fifteens_are_named():
    hand = parse_cards("5C KD QH 2S")
    shown = Shown(0, hand, parse_card("9H"), False, True)
    assert feedback(shown, 0).endswith("Was it two fifteens?")
