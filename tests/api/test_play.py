"""A bot's games, through the API."""

import json

import pytest

from api import bots, bots_records
from friends import regulars
from games.bots.protocol import read_observation
from games.controls import Control
from games.engine.draws import sha256
from games.gamelog.entries import Act, Entry
from games.lobby import gathering
from games.models import Connection, Game
from games.play import outages
from records.statistics import statistics
from tests.support.api import Program, answer_to
from tests.support.factories import PlayerFactory
from tests.support.live import Live
from tests.support.stored_games import client_of, open_seeds, players_of, state_of, submit
from verifier.receipts.verify import verify

pytestmark = pytest.mark.django_db(transaction=True)


def against_the_computer(bot, **choices):
    return Game.objects.get(pk=bot.ask("POST", "/games", choices).json()["id"])


def at_a_table(bot, **options):
    """Dealt, with the person's page open and the bot asking."""
    live = Live(bot.sit_with(**options))
    live.arrive(0)
    bot.see(live.game)
    return live.dealt()


def the_sweeper_runs(clock, seconds, *sockets):
    for _ in range(seconds // 2):
        clock.run(2)
        outages.renew(sockets)


def test_a_bot_plays_the_computer_to_a_verified_receipt():
    game = against_the_computer(bot := Program.bot(), rules="short", level="easy")
    bot.play_until(game, lambda state: state.result)
    seen, receipt = bot.see(game), bot.get(f"/games/{game.id}/receipt")
    assert (seen["turn"], seen["result"]["reason"], max(seen["scores"])) == (None, "61", 61)
    assert receipt["players"] == ["Pegger (bot)", "Computer (Easy)"]
    assert verify(receipt).verdict == "verified"
    assert not Connection.objects.exists()


@pytest.mark.sqlite_only
@pytest.mark.parametrize("form", ["standard+muggins", "five-card", "three-handed", "partners"])
def test_a_bot_is_asked_only_for_its_choices_in_any_form(form):
    game = (bot := Program.bot()).sit_with(form=form)
    if not state_of(game).is_full:
        gathering.fill(game.id, players_of(game)[0])
    bot.play_until(open_seeds(game), lambda state: len(state.hands) == 2)
    seen = read_observation(json.dumps(bot.see(game)["turn"]["observation"]))
    assert sorted(seen.hand) == sorted(state_of(game).hands[1].state.deal.hands[1])
    assert seen.rules.name == form.partition("+")[0]
    assert not game.log.filter(seat=1).exclude(by="").exists()


def test_the_same_answer_again_changes_nothing_and_another_is_too_late():
    game = against_the_computer(bot := Program.bot())
    sent = []
    while len(sent) < 5:
        bot.play_until(game, lambda state: state.unopened or 0 in state.to_move)
        sent.append(answer_to(bot.see(game), game))
        assert bot.send(game, sent[-1]).status_code == 200
        version = state_of(game).version
        again = [bot.send(game, each) for each in sent]
        assert {(each.status_code, each.json()["version"]) for each in again} == {(200, version)}
    commit, _, discard, first, second = sent
    assert bot.send(game, discard | {"cards": discard["cards"][::-1]}).status_code == 200
    for late in (first | {"cards": second["cards"]}, commit | {"hash": sha256("another")}):
        assert bot.send(game, late).status_code == 409


def test_a_wrong_answer_is_told_why_and_loses_nothing():
    game = open_seeds(against_the_computer(bot := Program.bot()))
    hand = (before := bot.see(game))["turn"]["observation"]["hand"]
    absent = next(card for card in ("AC", "AD", "AH", "AS", "2C", "2D", "2H") if card not in hand)
    wrong = {
        "wrong_discard": [{"cards": hand[:1]}, {"cards": []}, {"cards": hand[:1] * 2}],
        "not_in_hand": [{"cards": [hand[0], absent]}],
        "invalid": [{"cards": ["5X", "5H"]}, {"cards": [5, 6]}, {"seed": "a"}, {}, {"turn": "x"}],
    }
    for code, answers in wrong.items():
        for answer in answers:
            response = bot.send(game, {"turn": "1.0"} | answer)
            assert (response.status_code, response.json()["code"]) == (422, code), answer
    assert bot.send(game, "{not json").json()["reason"] == "The body must be JSON."
    assert bot.see(game) == before


def test_a_lost_seed_is_replaced_until_one_is_open_and_then_the_game_starts_afresh():
    game = (bot := Program.bot()).sit_with()
    submit(game, Entry(Act.COMMIT, 0, sha256("theirs")))
    bot.take_its_turn(game)
    pinned = bot.see(game)["turn"]["commitments"]
    assert pinned[0]["seats"][0]["hash"] == sha256("theirs")
    assert bot.send(game, {"turn": "open.0", "hash": sha256("b")}).json()["turn"]["id"] == "open.1"
    submit(game, Entry(Act.OPEN, 0, "theirs"))
    assert bot.send(game, {"turn": "open.1", "abort": "afresh"}).json()["result"]["winner"] is None
    [waiting] = bot.get("/me/games", waiting=True)["games"]
    assert waiting["id"] == Game.objects.get(pk=game.id).sequel_id
    afresh = Live(Game.objects.get(pk=waiting["id"]))
    assert "Pegger (bot)’s part of the shuffle was lost" in afresh.banner(0)
    assert "Waiting for Pegger (bot) to arrive." in afresh.page(0)


def test_a_game_with_a_bot_is_unrated_labelled_and_makes_no_regular():
    live = at_a_table(bot := Program.bot())
    assert "Pegger (bot)" in live.page(0)
    assert bot.ask("POST", f"/games/{live.game.id}/resignation").json()["result"]["winner"] == 0
    person = players_of(live.game)[0]
    assert (Game.objects.get().rated, hasattr(person, "rating")) == (False, False)
    assert "Pegger (bot)" in client_of(person).get("/me").text
    assert regulars.regulars_of(person) == []
    record = bots_records.against_people([bot.player.pk])[bot.player.pk]
    assert (record.won, record.games) == (0, 1)


def test_a_persons_figures_keep_bots_apart_from_people():
    live = at_a_table(Program.bot())
    live.ask(Act.RESIGN, 0)
    [(against, figures)] = statistics(players_of(live.game)[0]).games
    assert (against, figures["played"], figures["won"]) == ("Bots", 1, 0)


def test_a_game_as_a_persons_partner_is_not_one_against_people():
    opponent, partner = Program.bot(), Program.bot("Partner")
    game = opponent.sit_with(form="partners")
    partner.ask("POST", f"/rooms/{game.room.code}/seats")
    gathering.fill(game.id, players_of(game)[0])
    Game.objects.update(winner=0, reason="121", phase="over", ended_at=game.created_at)
    records = bots_records.against_people([opponent.player.pk, partner.player.pk])
    assert records == {opponent.player.pk: bots_records.Record(won=0, games=1)}


def test_a_bot_agrees_to_a_rematch_and_to_finishing_slowly():
    live = at_a_table(bot := Program.bot())
    live.wish(Control.SLOW, 0)
    assert Game.objects.get().format == "slow"
    bot.play_until(live.game, lambda state: len(state.hands) == 2)
    assert live.seat(1).unread_count is None
    live.ask(Act.RESIGN, 0)
    live.ask(Act.REMATCH, 0)
    sequel = Game.objects.get(pk=live.game.id).sequel
    assert (players_of(sequel), sequel.rated) == (players_of(live.game), False)
    assert bots.games_to_attend(bot.player.pk) == [sequel.id]


def test_a_bot_that_stops_asking_is_away_and_covered_and_can_come_back(clock):
    live = at_a_table(bot := Program.bot())
    the_sweeper_runs(clock, 28, live.sockets[0])
    assert live.seat(1).away_since is None
    the_sweeper_runs(clock, 36, live.sockets[0])
    assert live.by_house_bot(1) == 1
    assert bot.see(live.game)["turn"] is None
    assert live.seat(1).away_since is None


def test_a_game_waits_for_a_person_who_leaves_a_bot_at_the_table(clock):
    live = at_a_table(bot := Program.bot())
    assert bots.games_to_attend(bot.player.pk) == [live.game.id]
    assert "this game waits for you" in live.page(0)
    live.leave(0)
    for _ in range(3):
        bot.see(live.game)
        the_sweeper_runs(clock, 20)
    assert (live.by_house_bot(0), bots.games_to_attend(bot.player.pk)) == (0, [])
    live.arrive(0)
    assert (live.seat(1).excuse, bots.games_to_attend(bot.player.pk)) == ("", [live.game.id])


def test_a_paused_game_asks_nothing_of_a_bot():
    live = at_a_table(bot := Program.bot())
    answer = answer_to(bot.see(live.game), live.game)
    live.ask(Act.PAUSE, 0)
    assert bot.see(live.game)["turn"] is None
    assert bot.send(live.game, answer).json()["code"] == "paused"


def test_a_room_that_is_full_or_unknown_and_a_level_that_cannot_play_are_refused():
    code = Program.bot().sit_with().room.code
    late = Program.bot("Late")
    assert late.ask("POST", f"/rooms/{code}/seats").json()["code"] == "table_full"
    assert late.ask("POST", "/rooms/AAAA/seats").status_code == 404
    refused = late.ask("POST", "/games", {"level": "grandmaster"})
    assert (refused.status_code, "the levels are" in refused.json()["reason"]) == (422, True)


def test_a_game_left_against_expert_counts_as_lost(clock):
    open_seeds(against_the_computer(bot := Program.bot(author=PlayerFactory()), level="expert"))
    assert bots_records.against_expert([bot.player.pk]) == {}
    clock.jump(hours=2)
    assert bots_records.against_expert([bot.player.pk]) == {
        bot.player.pk: bots_records.Record(won=0, games=1)
    }
