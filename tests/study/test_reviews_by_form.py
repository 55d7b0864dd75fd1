import random
import re
from dataclasses import replace
from html import unescape
from importlib import import_module
from statistics import fmean, stdev

import pytest
from django.apps import apps
from django.test import Client

from games.bots.levels import EXPERT, LEVELS
from games.engine.cards import PACK, codes, parse_cards, without
from games.engine.moves import Discard
from games.engine.rules import FIVE_CARD, PARTNERS, RULES, SHORT, STANDARD, THREE_HANDED
from games.gamelog.entries import Act, Entry
from games.lobby import starting
from games.lobby.set_up import SetUp
from games.models import Review
from games.play import chores
from games.review import luck
from games.review.hands import review_hand
from games.review.verdicts import judge
from games.store import given_away, loading, reviews
from records import progress
from study.reviews.display.decisions import Reading
from study.reviews.display.overview import overview
from table.from_rows import scene_of
from tests.support.factories import PlayerFactory
from tests.support.hands import played_by
from tests.support.positions import DEALT_FIVE, name_of, shuffled, to_throw
from tests.support.stored_games import client_of, open_seeds, players_of, state_of, step, submit

pytestmark = pytest.mark.sqlite_only

WITH_MUGGINS = [replace(rules, muggins=True) for rules in (STANDARD, FIVE_CARD)]
OTHERS = [SHORT, *DEALT_FIVE, *WITH_MUGGINS]


def begun(rules):
    player = PlayerFactory(pace="instant")
    return open_seeds(starting.play_computer(player, LEVELS["medium"], set_up=SetUp(rules)))


def reviewed(rules, hands=99):
    game, chance = begun(rules), random.Random(1)
    while game.phase != "over" and len(state_of(game).hands) <= hands:
        step(game, chance)
    if game.phase != "over":
        submit(game, Entry(Act.RESIGN, 0))
    reviews.complete(game.id)
    return game


def page(game, query="", client=None):
    response = (client or client_of(players_of(game)[0])).get(f"/g/{game.id}/review{query}")
    assert response.status_code == 200
    return unescape(response.text)


@pytest.mark.django_db
@pytest.mark.parametrize("rules", OTHERS, ids=name_of)
def test_a_review_has_its_chart_and_is_replayed_to_the_end(rules):
    game = reviewed(rules, hands=99 if rules.muggins and rules.one_count else 1)
    text, hands = page(game), state_of(game).hands
    assert text.partition('id="chances"')[2].count("<polyline") == rules.sides
    assert " laid</a>" in text
    dealt = hands[0].state.deal
    face_up = text.partition('id="face-up"')[2].partition("<nav")[0]
    cards = {code for each in (*dealt.hands, dealt.to_crib) for code in codes(each)}
    assert set(re.findall(r'data-card="(..)"', face_up)) == cards
    assert "Your" not in re.search(r'id="summary">([^<]+)', page(game, client=Client()))[1]
    for number in range(len(hands[-1].moves) + 1):
        text = page(game, f"?hand={len(hands)}&step={number}")
    assert "That was the last move." in text


@pytest.mark.django_db
@pytest.mark.parametrize("rules", WITH_MUGGINS, ids=name_of)
def test_the_replay_tells_a_claim_beside_the_cards_that_it_is_for(rules):
    game = reviewed(rules, hands=1)
    hand = state_of(game).hands[0]
    claimed = next(n for n, move in enumerate(hand.moves, start=1) if move.act is Act.CLAIM)
    text = page(game, f"?hand=1&step={claimed}")
    assert " claimed " in text
    face_up = text.partition('id="face-up"')[2].partition("<nav")[0]
    assert all(f'data-card="{card}"' in face_up for n in (0, 1) for card in hand.state.kept(n))


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("rules", "costs"),
    [
        (FIVE_CARD, r"Your choices cost .+, theirs "),
        (THREE_HANDED, r"Your choices cost .+, West’s .+ and East’s "),
        (PARTNERS, r"Your side’s choices cost .+, theirs "),
    ],
)
def test_luck_and_skill_are_by_side(rules, costs):
    game = reviewed(rules, hands=1)
    table, found = loading.load(game.id), reviews.read(Review.objects.get())
    shown = overview(Reading(scene_of(table, 0), table.state, found))
    assert re.search(costs, shown["summary"])
    assert [account.luck for account in shown["accounts"]] == pytest.approx(
        [
            sum(hand.deal_luck[n] + hand.starter_luck[n] for hand in found[:1] for n in seats)
            for seats in map(rules.seats_of, range(rules.sides))
        ]
    )


@pytest.mark.django_db
@pytest.mark.parametrize("rules", [SHORT, *DEALT_FIVE], ids=name_of)
def test_a_discards_links_open_the_counter_and_the_position_in_its_form(rules):
    game = reviewed(rules, hands=1)
    for number in range(1, rules.seats + 1):
        replay = page(game, f"?hand=1&step={number}").partition('id="replay"')[2]
        shown = Client().get(re.search(r'href="(/count[^"]+)"', replay)[1]).context
        assert (shown["rules"], shown.get("error")) == (rules, None)
        assert shown["own"]
    ranked = Client().get(re.search(r'href="(/position[^"]+)"', replay)[1]).context["choices"]
    assert (ranked.rules, sum(row.chosen for row in ranked.rows)) == (rules, 1)


@pytest.mark.django_db
def test_another_forms_hands_count_for_the_grade_but_are_not_charted():
    me = players_of(reviewed(FIVE_CARD, hands=1))[0]
    assert (progress.grade_of(me).hands, progress.costs(me)) == (1, [])


@pytest.mark.django_db
def test_upgrading_has_a_review_that_was_made_without_expert_made_again():
    game, standard = reviewed(FIVE_CARD, hands=1), reviewed(STANDARD, hands=1)
    whole = {review.pk: (review.hands, review.given_away) for review in Review.objects.all()}
    old = [hand | {"decisions": hand["decisions"][:2], "chances": []} for hand in whole[game.id][0]]
    Review.objects.filter(pk=game.id).update(by="exact/1", hands=old, given_away=[[1, None]] * 2)

    import_module("games.migrations.0017_review_every_form").review_again(apps, None)
    assert 'id="summary"' in page(standard)
    assert "Expert is going through" in page(game)
    assert reviews.claim().pk == game.id
    reviews.complete(game.id)
    given_away.add_up(Review.objects.all())
    assert {each.pk: (each.hands, each.given_away) for each in Review.objects.all()} == whole
    assert 'id="chances"' in page(game)


@pytest.mark.django_db
def test_a_standard_review_is_stored_with_no_form():
    reviewed(STANDARD, hands=1)
    stored = Review.objects.get()
    assert stored.by == EXPERT.signature
    verdict = stored.hands[0]["decisions"][0]["verdict"]
    assert set(verdict) == {"options", "taken", "scores", "reason"}


@pytest.mark.django_db
@pytest.mark.parametrize("rules", RULES.values(), ids=name_of)
def test_a_hint_reaches_the_table(rules):
    submit(game := begun(rules), Entry(Act.HINT, 0))
    for _ in range(rules.seats):
        chores.do_next(game.id)
    game.refresh_from_db()
    assert len(parse_cards(game.hint_cards)) == rules.discards


@pytest.mark.parametrize("rules", DEALT_FIVE, ids=name_of)
def test_throws_and_cards_laid_are_told_apart_and_the_last_side_is_shown_to_win(rules):
    scores = (*[5] * (rules.sides - 1), rules.target - 1)
    start = shuffled(rules, random.Random(2), scores)
    moves, end = played_by(start, *["easy"] * rules.seats)
    found = review_hand(start, moves)
    kinds = [each.is_discard for each in found.decisions]
    assert kinds == [isinstance(moves[each.step - 1], Discard) for each in found.decisions]
    assert {*kinds} == {True, False}
    assert end.winner == rules.sides - 1
    assert all(chances[-1] > 0.9 for chances in found.chances)
    assert [sum(chances) for chances in found.chances] == pytest.approx([1] * 3)


def test_a_five_is_well_thrown_to_a_partner_and_a_mistake_to_an_opponent():
    def verdict(dealer, scores=None):
        return judge(to_throw(PARTNERS, "5C 6S 8D 9S TC", dealer, scores), parse_cards("5C"))

    assert verdict(dealer=2).agrees
    assert verdict(dealer=1).is_mistake
    assert verdict(dealer=1).reason == "Avoid giving the opponents’ crib a five."
    assert verdict(dealer=1, scores=(120, 60)).points_lost == 0


def test_at_61_the_end_is_as_near_as_it_is_sixty_holes_later_at_121():
    chance = random.Random(3)
    short = shuffled(SHORT, chance, scores=(50, 47))
    long = replace(short, rules=STANDARD, scores=(110, 107))
    moves, _ = played_by(short, "easy", "easy")
    at_61, at_121 = review_hand(short, moves), review_hand(long, moves)
    assert at_61.chances == at_121.chances
    assert any(each.verdict.is_harmless for each in at_61.decisions)
    for one, other in zip(at_61.decisions, at_121.decisions, strict=True):
        assert one.verdict.reason == other.verdict.reason
        assert one.verdict.points_lost == other.verdict.points_lost


@pytest.mark.parametrize("rules", DEALT_FIVE, ids=name_of)
def test_the_luck_of_five_cards_averages_nothing_in_every_seat(rules):
    chance = random.Random(4)
    deals = [shuffled(rules, chance) for _ in range(800)]
    for seat in range(rules.seats):
        found = [luck.of_the_deal(state, seat) for state in deals]
        assert abs(fmean(found)) < 3 * stdev(found) / len(found) ** 0.5 < 0.4


@pytest.mark.parametrize("rules", DEALT_FIVE, ids=name_of)
def test_the_luck_of_the_starter_averages_exactly_nothing(rules):
    start = shuffled(rules, random.Random(5))
    _, end = played_by(start, *["easy"] * rules.seats)
    starters = without(PACK, (*(c for hand in end.deal.hands for c in hand), *end.deal.to_crib))
    cuts = [replace(end, deal=replace(end.deal, starter=starter)) for starter in starters]
    for seat in range(rules.seats):
        found = [luck.of_the_starter(state, seat) for state in cuts]
        assert fmean(found) == pytest.approx(0) != max(found)
