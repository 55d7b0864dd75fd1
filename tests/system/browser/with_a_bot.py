"""A person against a bot that is seated by the bridge, on whichever site."""

import os

from playwright.sync_api import expect

from games.calls.forms import FORMS
from tests.support.bridge import Bridge
from tests.system.browser.visitor import PHONE, finish_the_game

# The others are resigned after the restarts, unless WHOLE_GAMES is set.
PLAYED_OUT = FORMS if os.environ.get("WHOLE_GAMES") else ["short"]


def make_a_bot(author, name):
    """Returns its token."""
    author.page.goto("/developers")
    author.page.get_by_label("The bot’s name").fill(name)
    author.press("Make a bot")
    return author.page.locator("#token").inner_text()


def play_every_form_across_restarts(visit, url, folder, restart_the_site):
    person = visit(PHONE)
    person.choose("Instant")
    with Bridge(folder, url, make_a_bot(person, "Pegger")) as bridge:
        bridge.await_saying("is connected")
        tabs = {form: person.new_tab() for form in FORMS}
        for form, person.page in tabs.items():
            challenge(person, form)
            person.move()

        restart_the_site()
        for person.page in tabs.values():
            lay_a_card(person)
        bridge.restart()
        for form, person.page in tabs.items():
            lay_a_card(person)
            lay_a_card(person)
            finish_the_game(person) if form in PLAYED_OUT else person.resign()
            moves = [move for hand in person.receipt()["hands"] for move in hand["moves"]]
            its_own = [move for move in moves if move["seat"] == 1]
            assert len(its_own) >= 3
            assert not any("by" in move for move in its_own)
            assert person.verdict_of("Check the deals")[0] == "verified"
        bridge.await_saying("The deals are verified", times=len(FORMS))

        person.page = tabs["short"]
        person.page.reload()
        person.press("Rematch")
        person.await_phase("discard")
        person.page.goto("/bots")
        expect(person.page.locator(".visiting-bot")).to_contain_text(" of 4, which is")
    assert "Traceback" not in bridge.said


def challenge(person, form):
    person.page.goto("/bots")
    person.page.get_by_role("combobox", name="Game").select_option(form)
    assert person.page.get_by_role("combobox", name="Game").bounding_box()["height"] >= 44
    assert person.button("Challenge Pegger").inner_text() == "Challenge Pegger"  # on one line
    person.press("Challenge Pegger")
    if form in ("three-handed", "partners"):
        person.press("Fill with the computer")
    person.await_phase("discard")
    person.await_turn()
    expect(person.table).to_contain_text("Pegger (bot)")


def lay_a_card(person):
    person.page.bring_to_front()
    expect(person.page.locator("#line")).to_be_empty()
    person.play_until(lambda: person.act == "play")
    person.move()
