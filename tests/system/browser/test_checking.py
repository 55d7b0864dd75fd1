import json
import random
from io import StringIO
from itertools import combinations, count
from urllib.parse import quote

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from games.engine.draws import sha256
from games.engine.rules import RULES
from tests import data
from tests.support.other_forms import FALSE, IN_A_MATCH, MUGGINS, PARTNERS, REFUSED, THREE, TRUE
from tests.support.passed_on import (
    CONTRADICTED,
    READABLE,
    RECEIPT,
    TEXT,
    UNPROVED,
    UNREADABLE,
    against_the_computer,
)
from tests.support.server import SEEDED, QuickServer
from tests.system.browser.visitor import LAN_NAME, PHONE

pytestmark = pytest.mark.browser

DERIVE = """async ([module, cases]) => {
    const { cutForDeal, deal, handSeed, shuffle } = await import(module);
    const { formNamed } = await import("/static/js/check/forms.js");
    return cases.map(({ master, seeds, hand, rules = "standard" }) => {
        const form = formNamed(rules);
        const deck = shuffle(handSeed(master, hand), seeds, hand);
        const { dealt, starter } = deal(deck, form.seats - 1, form);
        const [non_dealer, dealer] = [dealt[0], dealt.at(-1)];
        const first_dealer = cutForDeal(shuffle(handSeed(master, 0), seeds, 0), form).dealer;
        const hand_seed = handSeed(master, hand);
        return { hand_seed, deck, non_dealer, dealer, starter, first_dealer };
    });
}"""


PASTE = """(field, text) => {
    field.value = text;
    field.dispatchEvent(new InputEvent("input", {bubbles: true, inputType: "insertFromPaste"}));
}"""

ADDRESSES = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    """Each visitor comes as if through a proxy, or together they would pass one address's limit."""
    folder = tmp_path_factory.mktemp("site")
    with QuickServer(folder, SEEDED, CRIBBAGE_TRUSTED_PROXIES="127.0.0.1") as running:
        yield running


def at_the_verify_page(visit, **options):
    headers = {"X-Forwarded-For": next(ADDRESSES)}
    return visit(first_page="/verify", extra_http_headers=headers, **options)


def verdict_of(visitor, button):
    visitor.await_guard()
    return visitor.verdict_of(button)


def paste(visitor, text):
    """At a stroke. `fill` lays the field out again for each of a receipt's thousand lines."""
    visitor.page.get_by_label("Receipt").evaluate(PASTE, text)
    return verdict_of(visitor, "Verify")


def derived(master, seeds, hand, rules):
    options = [f"--master={master}", f"--hand={hand}", f"--rules={rules}", "--json"]
    call_command(
        "deal", *options, *(f"--seed={each}" for each in seeds), stdout=(out := StringIO())
    )
    return json.loads(out.getvalue())


def test_the_javascript_and_python_derivations_agree(visit):
    chance = random.Random(1)
    vectors = data.load("deal_vectors.json")
    cases = vectors + [
        {
            "master": sha256(str(number)),
            "seeds": [f"{chance.getrandbits(128):x}" for _ in range(chance.randint(1, 2))],
            "hand": chance.randint(1, 40),
            "rules": chance.choice(list(RULES)),
        }
        for number in range(1000)
    ]
    found = visit().page.evaluate(DERIVE, ["/static/js/check/derive.js", cases])
    for case, in_browser in zip(cases, found, strict=True):
        expected = case if "deck" in case else derived(**case)
        assert in_browser == {key: expected[key] for key in in_browser}


def test_a_pasted_receipt_is_verified_with_no_cookie_on_a_plain_http_page(visit, server):
    visitor = at_the_verify_page(visit, viewport=PHONE, site=f"http://{LAN_NAME}:{server.port}")
    expect(visitor.page.locator("#self-test [data-status=passed]")).to_have_count(4)
    receipt = data.load("receipt.json")
    verdict, words = paste(visitor, json.dumps(receipt))
    assert verdict == "verified"
    assert "every score is right" in words
    first_hand = visitor.cards("#steps details:nth-child(3)")
    assert first_hand[:13] == [
        *receipt["hands"][0]["dealt"][1],
        *receipt["hands"][0]["dealt"][0],
        "KC",
    ]
    assert sorted(first_hand) == sorted(receipt["hands"][0]["deck"])
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360
    assert visitor.context.cookies() == []

    visitor.page.get_by_label("Receipt").press("x")
    expect(visitor.page.locator("#verdict")).to_be_empty()


def test_a_failure_names_the_hand_and_the_field(visit):
    visitor = at_the_verify_page(visit)
    for field, value in (("starter", "AS"), ("scores", [0, 0]), ("hand_seed", "0" * 64)):
        receipt = data.load("receipt.json")
        receipt["hands"][3][field] = value
        verdict, words = paste(visitor, json.dumps(receipt))
        assert verdict == "failed"
        assert f"Hand 4, {field}" in words


def test_the_deals_are_checked_in_the_browser_whatever_the_server_says(visit):
    visitor = at_the_verify_page(visit)
    visitor.page.route("**/verify", lambda route: route.fulfill(json={"checks": []}))
    assert paste(visitor, TEXT.replace('"starter": "TH"', '"starter": "AS"'))[0] == "failed"
    visitor.page.route("**/verify", lambda route: route.abort())
    verdict, words = paste(visitor, TEXT)
    assert verdict == "matches so far"
    assert "couldn’t be reached" in words


def test_files_are_read_as_the_command_reads_them_and_their_text_stays_text(visit):
    visitor = at_the_verify_page(visit)
    verdict = visitor.page.locator("#verdict[data-verdict]")
    for name, (contents, words) in (
        {n: (c, "Verified") for n, c in READABLE.items()} | UNREADABLE
    ).items():
        file = {"name": name, "mimeType": "text/plain", "buffer": contents}
        visitor.page.get_by_label("Choose a file").set_input_files(file)
        expect(verdict, name).to_contain_text(words)
        expected = "verified" if name in READABLE else "unreadable"
        assert verdict.get_attribute("data-verdict") == expected, name
        assert visitor.page.locator("main img").count() == 0


def test_a_dropped_file_is_verified(visit):
    visitor = at_the_verify_page(visit)
    dragged = visitor.page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'r')); return d }",
        TEXT,
    )
    visitor.page.dispatch_event("#receipt", "drop", {"dataTransfer": dragged})
    expect(visitor.page.locator("#verdict")).to_have_attribute("data-verdict", "verified")


def test_one_hand_is_derived_from_typed_seeds(visit):
    visitor, vector = at_the_verify_page(visit), data.load("deal_vectors.json")[4]
    page = visitor.page
    page.get_by_text("derive one hand").click()
    assert "64 hex digits" in verdict_of(visitor, "Derive the deal")[1]
    page.get_by_label("Master").fill(f" {vector['master'].upper()} ")
    page.get_by_label("Players’ seeds").fill(", ".join(vector["seeds"]))
    page.get_by_label("Hand number").fill("12")
    page.get_by_label("Commitment").fill(vector["commitment"])
    assert verdict_of(visitor, "Derive the deal")[0] == "matches so far"
    cards = visitor.cards("#steps details:last-child")
    assert cards[:13] == [*vector["non_dealer"], *vector["dealer"], vector["starter"]]
    page.get_by_label("Commitment").fill("0" * 64)
    assert verdict_of(visitor, "Derive the deal")[0] == "failed"


def test_a_running_game_matches_so_far_and_a_cleared_browser_says_what_it_could_not_check(visit):
    player = visit()
    player.play_computer("Hard")
    assert verdict_of(player, "Check the deals")[0] == "matches so far"
    player.play_until(lambda: player.act == "ready")
    verdict, words = verdict_of(player, "Check the deals")
    assert verdict == "matches so far"
    assert "the one hand" in words

    player.move()
    player.resign()
    player.page.evaluate("localStorage.clear()")
    player.reload()
    verdict, words = verdict_of(player, "Check the deals")
    assert verdict == "verified"
    assert "This device has no notes from before the deal" in words
    assert "It may have cleared its notes" in words
    assert "Hand 1: this device has no note of the cards" in words

    player.page.get_by_role("link", name="Replay its moves too").click()
    expect(player.page.locator("#verdict")).to_contain_text("it didn’t peek")


def test_the_browser_fails_contradicted_claims_by_itself_and_names_unproved_ones(visit):
    visitor = at_the_verify_page(visit)
    for claim, (receipt, named) in UNPROVED.items():
        verdict, words = paste(visitor, json.dumps(receipt))
        assert verdict == "verified", claim
        assert words.count(named) == 1, claim
    visitor.page.route("**/verify", lambda route: route.abort())
    for lie, (receipt, field) in CONTRADICTED.items():
        assert paste(visitor, json.dumps(receipt))[1].split()[:2] == ["Failed.", f"{field}:"], lie


def test_damage_is_told_from_a_false_deal_without_the_server(visit):
    visitor = at_the_verify_page(visit)
    visitor.context.set_offline(True)
    for form in ("a digit lost", "a card's line lost", "a comma lost"):
        verdict, words = paste(visitor, UNREADABLE[form][0].decode())
        assert verdict == "unreadable", form
        assert "damaged" in words, form


def resigned_game(visit):
    player = visit()
    player.play_computer("Hard")
    player.play_until(lambda: player.act == "ready")
    player.resign()
    return player


def test_the_table_names_what_it_has_not_proved_and_catches_a_renamed_computer(visit):
    player = resigned_game(visit)
    verdict, words = verdict_of(player, "Check the deals")
    assert verdict == "verified"
    for claim in ("and Computer (Hard)", "not assisted", "Resigned, and Computer (Hard) won"):
        assert claim in words.partition("Taken on trust:")[2]

    renamed = player.receipt() | {"players": ["Jo", "Computer (Easy)"]}
    player.page.route("**/receipt.json", lambda route: route.fulfill(json=renamed))
    assert "Failed.\n\nplayers[1]" in verdict_of(player, "Check the deals")[1]


def test_any_address_of_a_game_is_taken_with_words_round_it(visit):
    address = resigned_game(visit).page.url
    visitor = at_the_verify_page(visit)
    for text in (
        address.rpartition("/")[2],
        f"{address}/review",
        f"{address}/review?hand=1#replay",
        f"See {address}, it’s rigged!",
        f"<{address}/receipt.json>\nand again ({address.upper()}).",
        f"https://mail.example/?url={quote(address, safe='')}&seen=1",
    ):
        assert paste(visitor, text)[0] == "verified", text
    assert "more than one game" in paste(visitor, f"{address} or /g/{'a' * 20}")[1]
    assert "no such game" in paste(visitor, f"/g/{'a' * 20}")[1]
    assert "whole address" in paste(visitor, address[:-3])[1]
    # A receipt holds its game's address, but what was pasted is what must be judged.
    cut_short = json.dumps(against_the_computer(game=address))[:-50]
    assert "cut short" in paste(visitor, cut_short)[1]


def test_a_slow_answer_never_replaces_later_text_or_its_verdict(visit):
    visitor, held = at_the_verify_page(visit), []
    page, false = visitor.page, TEXT.replace('"starter": "TH"', '"starter": "AS"')
    page.route("**/receipt.json", lambda route: held.append(route))
    page.get_by_label("Receipt").fill(f"/g/{'a' * 20}")
    visitor.press("Verify")
    expect(page.locator("#verdict")).to_have_text("Checking…")
    assert paste(visitor, false)[0] == "failed"

    with page.expect_event("requestfinished", lambda request: request.method == "POST"):
        held[0].fulfill(body=TEXT)
    page.evaluate("fetch('/healthz').then(answer => answer.text())")
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", "failed")
    expect(page.get_by_label("Receipt")).to_have_value(false)


WITH_NOTES = """async ([receipt, kept]) => {
    const { Notebook } = await import("/static/js/notebook.js");
    const { checkDeals } = await import("/static/js/check/deals.js");
    const { checkNotes } = await import("/static/js/check/notes.js");
    const findings = checkDeals(receipt);
    const notes = kept.map(([name, note]) => [`fifteen-two:game:${name}`, JSON.stringify(note)]);
    checkNotes(findings, receipt, new Notebook("game", Object.fromEntries(notes)), 0);
    return findings.verdict;
}"""


def test_a_browser_that_lost_some_of_its_notes_does_not_fail_an_honest_game(visit):
    notes = []  # in the order that they are written
    for name, commitment in zip(("1", "3/0"), RECEIPT["commitments"], strict=True):
        mine = commitment["seats"][0]
        hashes = {each["seat"]: each["hash"] for each in commitment["seats"]}
        pins = {"house": commitment["house"]["hash"], "seats": hashes} | mine
        notes += [
            (f"asked:{name}", True),
            (f"seed:{name}:{mine['hash']}", mine["seed"]),
            (f"pins:{name}", pins),
        ]
    notes += [("stood", ["1", "3/0"]), ("watched:3", True)]
    cleared_at_some_time = [notes[moment:] for moment in range(len(notes) + 1)]
    any_two_lost = map(list, combinations(notes, len(notes) - 2))

    page = visit().page
    assert page.evaluate(WITH_NOTES, [RECEIPT, notes]) == "verified"
    for kept in (*cleared_at_some_time, *any_two_lost):
        assert page.evaluate(WITH_NOTES, [RECEIPT, kept]) != "failed", [name for name, _ in kept]


BY_ITSELF = """async receipts => {
    const { refuseIfDamaged } = await import("/static/js/check/damage.js");
    const { checkDeals } = await import("/static/js/check/deals.js");
    return receipts.map(receipt => {
        try { refuseIfDamaged(receipt) } catch (why) { return why.message }
        const findings = checkDeals(receipt);
        return findings.thatAre("failed")[0]?.field ?? findings.verdict;
    });
}"""


def test_the_browser_judges_every_form_by_itself(visit):
    cases = {name: (receipt, "verified") for name, receipt in TRUE.items()} | FALSE | REFUSED
    found = visit().page.evaluate(BY_ITSELF, [receipt for receipt, _ in cases.values()])
    for (name, (_, expected)), said in zip(cases.items(), found, strict=True):
        assert expected in said if name in REFUSED else expected == said, (name, said)


def test_the_page_shows_every_seat_and_has_the_claims_replayed(visit):
    visitor, hand = at_the_verify_page(visit, viewport=PHONE), THREE["hands"][0]
    assert "North, East and South" in paste(visitor, json.dumps(THREE))[1]
    from_the_left = [card for seat in (2, 0, 1) for card in hand["dealt"][seat]]
    assert visitor.cards("#steps details:nth-child(3)") == from_the_left + hand["deck"][36::-1]

    verdict, words = paste(visitor, json.dumps(IN_A_MATCH))
    assert verdict == "verified"
    assert "A match gave Seat 1 the first deal" in words.partition("Taken on trust:")[2]
    altered = json.dumps(MUGGINS).replace('"claim": 5', '"claim": 4', 1)
    assert "Hand 1, scores" in paste(visitor, altered)[1]


def test_a_hand_of_another_form_is_derived_from_typed_seeds(visit):
    visitor, [commitment] = at_the_verify_page(visit), PARTNERS["commitments"]
    page, hand = visitor.page, PARTNERS["hands"][0]
    page.get_by_text("derive one hand").click()
    page.get_by_label("Master").fill(commitment["house"]["seed"])
    page.get_by_label("Players’ seeds").fill(" ".join(s["seed"] for s in commitment["seats"]))
    assert "4 seeds, but this form has 2 seats" in verdict_of(visitor, "Derive the deal")[1]
    page.get_by_label("Form of the game").select_option("partners")
    verdict_of(visitor, "Derive the deal")
    assert visitor.cards("#steps details:last-child")[:20] == [c for h in hand["dealt"] for c in h]
    page.get_by_label("First dealer").fill("0")
    assert "gave seat 0 the first deal" in verdict_of(visitor, "Derive the deal")[1]
    expect(page.locator("#steps")).to_contain_text("Seat 0, dealing")


def test_what_was_shown_at_a_table_of_another_form_is_compared(visit):
    page = visit().page

    def verdict(receipt, *notes):
        return page.evaluate(WITH_NOTES, [receipt, notes])

    hand = THREE["hands"][0]
    crib = [move["discard"][0] for move in hand["moves"][:3]] + [hand["deck"][36]]
    shown = {"seat-2": hand["dealt"][2], "crib": crib, "scores": ["5–17–18"]}
    assert verdict(THREE, ("shown:1", shown)) == "verified"
    assert verdict(THREE, ("shown:1", shown | {"seat-2": hand["dealt"][1]})) == "failed"
    assert verdict(THREE, ("shown:1", {"crib": [hand["deck"][34]]})) == "failed"
    assert verdict(IN_A_MATCH, ("shown:1", {"cut-0-0": ["AS"]})) == "failed"

    running = MUGGINS | {"hands": MUGGINS["hands"][:1], "result": None}
    being_claimed = {"crib": ["AS"]}
    assert verdict(running, ("shown:2", being_claimed)) == "matches so far"
    assert verdict(running, ("shown:2", being_claimed | {"scores": ["20–9"]})) == "failed"

    [commitment] = IN_A_MATCH["commitments"]
    pins = {"house": commitment["house"]["hash"], "seats": {}, "seat": 0, "seed": "another"}
    assert verdict(IN_A_MATCH | {"cut_seed": None}, ("pins:1", pins)) == "failed"


def test_the_badge_and_the_tables_check_follow_the_form(visit):
    player = visit()
    player.set_up("rules=three-handed&level=easy")
    player.play_until(lambda: player.act == "ready")
    expect(player.page.locator("#badge")).to_have_accessible_name("Deals check out")
    assert player.verdict_of("Check the deals")[0] == "matches so far"
