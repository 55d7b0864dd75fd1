import json
import random

from playwright.sync_api import expect

from games.engine.draws import sha256
from games.management.commands.deal import _derive
from tests import data
from tests.browser.visitor import LAN_NAME, PHONE
from tests.passed_on import READABLE, TEXT, UNREADABLE

DERIVE = """async ([module, cases]) => {
    const { cutForDeal, deal, handSeed, shuffle } = await import(module);
    return cases.map(({ master, seeds, hand }) => {
        const deck = shuffle(handSeed(master, hand), seeds, hand);
        const { dealt: [non_dealer, dealer], starter } = deal(deck, 1);
        const first_dealer = cutForDeal(shuffle(handSeed(master, 0), seeds, 0)).dealer;
        const hand_seed = handSeed(master, hand);
        return { hand_seed, deck, non_dealer, dealer, starter, first_dealer };
    });
}"""


def at_the_verify_page(visit, **options):
    visitor = visit(**options)
    visitor.context.clear_cookies()
    visitor.page.goto("/verify")
    return visitor


def paste(visitor, text):
    visitor.page.get_by_label("Receipt").fill(text)
    return visitor.verdict_of("Verify")


def test_the_javascript_and_python_derivations_agree(visit):
    chance = random.Random(1)
    vectors = data.load("deal_vectors.json")
    cases = vectors + [
        {
            "master": sha256(str(number)),
            "seeds": [f"{chance.getrandbits(128):x}" for _ in range(chance.randint(1, 2))],
            "hand": chance.randint(1, 40),
        }
        for number in range(1000)
    ]
    found = visit().page.evaluate(DERIVE, ["/static/js/check/derive.js", cases])
    for case, in_browser in zip(cases, found, strict=True):
        expected = (
            case
            if "deck" in case
            else _derive(case["master"], ":".join(case["seeds"]), case["hand"])
        )
        assert in_browser == {key: expected[key] for key in in_browser}


def test_a_pasted_receipt_is_verified_with_no_cookie_on_a_plain_http_page(visit, server):
    visitor = at_the_verify_page(visit, viewport=PHONE, site=f"http://{LAN_NAME}:{server.port}")
    expect(visitor.page.locator("#self-test [data-status=passed]")).to_have_count(4)
    receipt = data.load("receipt.json")
    verdict, words = paste(visitor, json.dumps(receipt))
    assert (verdict, "every score is right" in words) == ("verified", True)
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
    for field, value in (("starter", "AS"), ("scores", [0, 0]), ("hand_seed", None), ("deck", 7)):
        receipt = data.load("receipt.json")
        receipt["hands"][3][field] = value
        verdict, words = paste(visitor, json.dumps(receipt))
        assert (verdict, f"Hand 4, {field}" in words) == ("failed", True), words


def test_the_deals_are_checked_in_the_browser_whatever_the_server_says(visit):
    visitor = at_the_verify_page(visit)
    visitor.page.route("**/verify", lambda route: route.fulfill(json={"checks": []}))
    assert paste(visitor, TEXT.replace('"starter": "TH"', '"starter": "AS"'))[0] == "failed"
    visitor.page.route("**/verify", lambda route: route.abort())
    verdict, words = paste(visitor, TEXT)
    assert (verdict, "couldn’t be reached" in words) == ("matches so far", True)


def test_files_are_read_as_the_command_reads_them_and_their_text_stays_text(visit):
    visitor = at_the_verify_page(visit)
    verdict = visitor.page.locator("#verdict[data-verdict]")
    for name, (contents, words) in (
        {n: (c, "Verified") for n, c in READABLE.items()} | UNREADABLE
    ).items():
        file = {"name": name, "mimeType": "text/plain", "buffer": contents}
        visitor.page.get_by_label("Choose a file").set_input_files(file)
        expect(verdict, name).to_contain_text(words)
        assert (verdict.get_attribute("data-verdict") == "verified") == (name in READABLE)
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
    page.get_by_text("Or derive one hand").click()
    assert "64 hex digits" in visitor.verdict_of("Derive the deal")[1]
    page.get_by_label("Master").fill(f" {vector['master'].upper()} ")
    page.get_by_label("Players’ seeds").fill(", ".join(vector["seeds"]))
    page.get_by_label("Hand number").fill("12")
    page.get_by_label("Commitment").fill(vector["commitment"])
    assert visitor.verdict_of("Derive the deal")[0] == "matches so far"
    cards = visitor.cards("#steps details:last-child")
    assert cards[:13] == [*vector["non_dealer"], *vector["dealer"], vector["starter"]]
    page.get_by_label("Commitment").fill("0" * 64)
    assert visitor.verdict_of("Derive the deal")[0] == "failed"


def test_a_running_game_matches_so_far_and_another_device_says_what_it_could_not_check(visit):
    player = visit()
    player.play_computer("Hard")
    assert player.verdict_of("Check the deals")[0] == "matches so far"
    player.play_until(lambda: player.act == "ready")
    verdict, words = player.verdict_of("Check the deals")
    assert (verdict, "the one hand" in words) == ("matches so far", True)

    player.move()
    player.resign()
    player.page.evaluate("localStorage.clear()")
    player.reload()
    verdict, words = player.verdict_of("Check the deals")
    assert verdict == "verified"
    assert "This browser has no pins" in words
    assert "Hand 1: this browser wasn’t shown the cards" in words

    player.page.get_by_role("link", name="Replay its moves too").click()
    expect(player.page.locator("#verdict")).to_contain_text("it didn’t peek")
