from hashlib import sha256

from playwright.sync_api import expect

from games.engine.cards import codes
from games.engine.deal import hand_seed, shuffle
from tests.browser.visitor import LAN_NAME, PHONE, take_a_turn

# What must be on a phone's screen at once, and is not hidden behind the prompt.
OUT_OF_VIEW = """() => {
    const floor = document.getElementById("prompt-bar").getBoundingClientRect();
    const things = [...document.querySelectorAll("#board, #count, #felt button, #felt .call")];
    return things.filter(thing => {
        const box = thing.getBoundingClientRect();
        const small = thing.matches("button") && Math.min(box.width, box.height) < 44;
        return small || box.top < 0 || box.left < 0 || box.right > 360 || box.bottom > floor.top;
    }).map(thing => thing.outerHTML).concat(floor.bottom > 640 || scrollY ? ["the prompt"] : []);
}"""


def check_receipt(player, seat):
    """The receipt follows from what this browser pinned, and matches all that it was shown."""
    receipt, notes = player.receipt(), player.notes()
    [commitment] = receipt["commitments"]
    master, pins = commitment["house"]["seed"], notes["pins:1"]
    seeds = [each["seed"] for each in commitment["seats"]]
    assert sha256(master.encode()).hexdigest() == pins["house"]
    assert [sha256(seed.encode()).hexdigest() for seed in seeds] == list(pins["seats"].values())
    assert seeds[seat] == pins["seed"]
    for hand in receipt["hands"]:
        number, shown = hand["n"], notes[f"shown:{hand['n']}"]
        assert hand["deck"] == codes(shuffle(hand_seed(master, number), ":".join(seeds), number))
        assert sorted(shown[f"seat-{seat}"]) == sorted(hand["dealt"][seat])
        assert shown["starter"] == [hand["starter"]]
        assert set(shown["crib"] + shown[f"seat-{1 - seat}"]) >= set(hand["dealt"][1 - seat])
    assert receipt["hands"][-1]["scores"] == player.scores
    assert player.scores[receipt["result"]["winner"]] == 121


def test_a_whole_game_against_the_computer_on_a_phone_at_a_plain_http_address(visit, server):
    site = f"http://{LAN_NAME}:{server.port}"
    player = visit(PHONE, site, has_touch=True, is_mobile=True)
    assert not player.page.evaluate("isSecureContext")
    player.page.get_by_label("Your own words").fill("Lucky Séven's!")
    player.play_computer("Hard")

    def fits():
        assert player.page.evaluate("document.documentElement.scrollWidth") == 360
        if player.phase != "show":
            assert player.page.evaluate(OUT_OF_VIEW) == []

    player.play_until(fits)

    check_receipt(player, seat=0)
    assert player.notes()["pins:1"]["seed"][:-32] == "lucky-sevens-"
    assert player.page.locator("#history .story-title").count() == len(player.receipt()["hands"])
    expect(player.page.locator("#result")).to_contain_text("won")

    finished = player.page.url
    player.press("Rematch")
    player.await_phase("discard")
    assert player.page.url != finished
    player.resign()
    wins = player.page.locator("#tally b").all_inner_texts()
    assert sum(map(int, wins)) == 2


def test_a_whole_game_between_two_browsers_with_reloads_in_every_phase(visit):
    host, guest = visit(), visit(PHONE)
    reloaded = set()

    def reload(*players):
        for player in players:
            before = player.sees()
            player.reload()
            assert player.sees() == before
            reloaded.add(player.phase)

    host.rename("North")
    code = host.open_room()
    reload(host)
    table = host.page.url
    host.page.goto("about:blank")  # The host's phone goes to sleep.
    guest.page.goto(f"/r/{code.lower()}")
    guest.press("Take a seat")
    expect(guest.page.locator("#prompt")).to_have_text("Waiting for North to return.")
    expect(guest.page.locator("#fairness")).to_contain_text("Your commitment")
    reload(guest)
    host.page.goto(table)
    for player in (host, guest):
        player.await_phase("discard")

    while host.phase != "over":
        take_a_turn(host, guest)
        assert host.scores == guest.scores
        if host.table.get_attribute("data-hand") == "2":
            reload(host if host.version % 2 else guest)
            if host.phase != "play":
                reload(guest if host.version % 2 else host)
    reload(host, guest)

    assert reloaded == {"waiting", "committing", "discard", "play", "show", "over"}
    check_receipt(host, seat=0)
    check_receipt(guest, seat=1)

    guest.press("Rematch")
    expect(host.page.locator("#prompt")).to_contain_text("would like a rematch")
    host.press("Rematch")
    for player in (host, guest):
        player.await_phase("discard")
    assert host.page.url == guest.page.url != table
    guest.page.goto(f"/r/{code}")
    assert guest.page.url == host.page.url
    host.page.goto(table)
    host.reload()
    assert (host.page.url, host.phase) == (table, "over")
