import random
from dataclasses import astuple, replace
from importlib.metadata import version

import pytest
from django.utils import timezone

from games.engine import show
from games.engine.rules import RULES
from games.gamelog.acts import extend, rebuild
from games.gamelog.entries import Act, Entry
from games.gamelog.state import GameState
from games.models import Game, LogEntry
from tests.support.audits import nearly_done
from tests.support.hands import opening, random_entry, seated
from tests.support.stored_games import computer_game, friends_game, play_until, submit
from verifier import tasks
from verifier.audit import games, nights, runs, scorer, shards
from verifier.models import Audit

pytestmark = pytest.mark.django_db


def finish(audit):
    tasks.audit_shard(audit.pk, 0)
    audit.refresh_from_db()
    return audit


def test_a_sound_scorer_passes_and_the_run_is_stored_and_shown(client, caplog):
    audit = finish(nearly_done())
    assert audit.status == "passed"
    assert audit.problems == []
    assert audit.version.startswith(f"{version('fifteen-two')}+")
    assert audit.hand[29] == 4
    assert audit.seconds > 0
    assert audit.shards.count() == 0
    page = client.get("/audits")
    assert all(text in page.text for text in ("Passed", "2,855,676", "<title>29: 4</title>"))
    assert sum(audit.three_card) == scorer.THREE_CARD_COMBINATIONS
    assert "403,032" in page.text.partition('id="three-card"')[2]
    assert caplog.text == ""
    assert not bool(page.cookies)


def test_a_scorer_broken_on_purpose_fails_and_alerts(monkeypatch, caplog, admin_client):
    audit = nearly_done()
    total = show.show_total
    monkeypatch.setattr(show, "show_total", lambda hand, starter, crib=False: total(hand, starter))
    assert finish(audit).status == "failed"
    assert any("number of cribs is wrong" in problem for problem in audit.problems)
    assert [(r.levelname, "failed" in r.message) for r in caplog.records] == [("ERROR", True)]
    assert 'id="audit-alert"' in admin_client.get("/admin/").text


def test_a_scorer_that_is_wrong_only_for_three_cards_fails(monkeypatch):
    audit = nearly_done()
    total = show.show_total
    monkeypatch.setattr(
        show, "show_total", lambda hand, *a, **k: total(hand, *a, **k) + (len(hand) == 3)
    )
    [problem] = (each for each in finish(audit).problems if "don't add up" not in each)
    assert "number of three-card hands is wrong" in problem


def test_a_run_that_began_before_three_card_hands_were_audited_ends_without_them(client):
    audit = nearly_done()
    shard = audit.shards.get(number=2)
    del shard.findings["three_card"]
    shard.save()
    assert (finish(audit).status, audit.three_card) == ("passed", [])
    assert 'id="three-card"' not in client.get("/audits").text


def test_lines_that_do_not_add_up_fail_though_every_total_is_right(monkeypatch):
    audit = nearly_done()
    items = show.show_items
    monkeypatch.setattr(
        show, "show_items", lambda *a, **k: tuple(i for i in items(*a, **k) if i.kind != "nob")
    )
    assert finish(audit).status == "failed"
    assert all("don't add up" in problem for problem in audit.problems)


def test_the_lines_are_checked_with_each_kind_of_flush_and_nob(monkeypatch):
    kinds, lines = set(), scorer.count_lines

    def noted(items):
        kinds.add(tuple(item.points for item in items if item.kind in ("flush", "nob")))
        return lines(items)

    monkeypatch.setattr(scorer, "count_lines", noted)
    scorer.examine(0)
    assert kinds >= {(), (1,), (4,), (5,), (5, 1)}


def test_a_shard_done_twice_or_late_changes_nothing():
    audit = finish(nearly_done())
    before = Audit.objects.values().get()
    runs.store(audit, 0, shards.Examined(scorer.Findings([1] * 30, [1] * 30, []), 0, []))
    tasks.audit_shard(audit.pk, 0)
    assert Audit.objects.values().get() == before


def test_a_crash_shows_as_one(monkeypatch, caplog, client):
    audit = Audit.objects.create()
    monkeypatch.setattr(show, "show_total", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tasks.audit_shard(audit.pk, 0)
    assert "Crashed" in client.get("/audits").text
    assert "ZeroDivisionError" in caplog.text


def test_a_run_whose_process_was_killed_is_called_crashed_after_an_hour(clock, caplog):
    audit = Audit.objects.create()
    clock.jump(minutes=61)
    runs.give_up_on_silent_runs()
    assert nights.needs_attention() == audit
    assert "24 of its shards were not done" in caplog.text


def problems_of_the_day():
    stored = [game for n in range(scorer.SHARDS) for game in games.in_shard(n, timezone.now())]
    return len(stored), [game.id for game in stored if shards.fault_in(game)]


def test_the_days_games_are_verified_again(clock):
    submit(friends_game(), Entry(Act.RESIGN, 0))
    clock.jump(days=2)
    friends_game()
    honest, wrong_winner, wrong_card = (play_until(computer_game(), "show") for _ in range(3))
    for game in (honest, wrong_winner, wrong_card):
        submit(game, Entry(Act.RESIGN, 0))
    assert problems_of_the_day() == (3, [])

    Game.objects.filter(pk=wrong_winner.pk).update(winner=0)
    LogEntry.objects.filter(game=wrong_card, act="play").update(value="AS")
    assert sorted(problems_of_the_day()[1]) == sorted([wrong_winner.id, wrong_card.id])


def as_stored(form, entries):
    state = rebuild(GameState(RULES[form]), entries)
    scores = [state.scores[state.rules.side_of(seat)] for seat in range(state.rules.seats)]
    log = list(map(astuple, entries))
    return shards.StoredGame("id", form, log, state.result.reason, state.result.winner, scores)


@pytest.mark.parametrize(
    ("form", "options"),
    [
        ("five-card", [Entry(Act.WITH_MUGGINS)]),
        ("three-handed", []),
        ("partners", [Entry(Act.FIRST_DEALER, 2)]),
    ],
)
def test_a_game_of_any_form_is_verified_again(form, options):
    chance = random.Random(form)
    entries = opening("0" * 64, "abcd"[: RULES[form].seats], *options)
    state = rebuild(GameState(RULES[form]), entries)
    while not state.result:
        entries.append(random_entry(state, chance))
        state = extend(state, entries[-1])
    game = as_stored(form, entries)
    assert shards.fault_in(game) == ""
    assert "stored result" in shards.fault_in(replace(game, scores=[*game.scores[:-1], 0]))


@pytest.mark.parametrize("sitters", [0, 1, 3])
def test_a_room_that_ended_before_it_was_full_is_no_fault(sitters):
    game = as_stored("partners", [*seated("0" * 64, sitters), Entry(Act.EXPIRE)])
    assert shards.fault_in(game) == ""


@pytest.fixture
def started(monkeypatch, clock):
    """The nights of the audits that are started, on a site that was set up at noon today."""
    nights.begin_the_watch()
    tasks.alert_once.cache_clear()
    begun = []
    monkeypatch.setattr(tasks, "start", lambda audit: begun.append(audit.night))
    return begun


def test_without_beat_a_web_process_starts_each_nights_audit_once(started, clock, settings):
    settings.REDIS_URL = ""
    clock.jump(hours=14, minutes=59)
    tasks.keep_watch()
    assert started == []
    for _ in range(2):
        clock.jump(minutes=1)
        tasks.keep_watch()
    assert started == [timezone.now().date()]


def test_a_night_that_beat_missed_shows_and_alerts_once(started, clock, settings, caplog, client):
    settings.REDIS_URL = "redis://configured"
    clock.jump(hours=16, minutes=1)
    tasks.keep_watch()
    tasks.keep_watch()
    assert started == []
    assert caplog.text.count("No audit ran") == 1
    assert "Missing" in client.get("/audits").text
    assert nights.needs_attention().status == "missing"
