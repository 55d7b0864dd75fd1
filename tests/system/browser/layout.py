"""Faults of layout on any page, at every size of screen and of text."""

from tests.system.browser.visitor import PHONE, TABLET

SCREENS = [PHONE, TABLET, {"width": 1180, "height": 820}]
# The site's own setting, and the browser's size of text in percent.
TEXTS = [("usual", 100), ("large", 100), ("largest", 100), ("usual", 200)]

# The stylesheet reads the setting from its radio button. This tells the server nothing.
SET_SIZE = """async ([size, pixels]) => {
    const frame = () => new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
    // The browser's own size reaches the page a moment after it is set.
    while (!matchMedia(`(min-width: ${(innerWidth - 1) / pixels}em)`).matches
           || matchMedia(`(min-width: ${(innerWidth + 1) / pixels}em)`).matches) await frame();
    const radio = document.querySelector(`[name=size][value=${size}]`) ?? document.body.appendChild(
        Object.assign(document.createElement("input"), {type: "radio", name: "size", hidden: true})
    );
    Object.assign(radio, {value: size, checked: true});
    await frame();
    await frame();  // Cards are sized a frame after the felt.
}"""

FAULTS = """inView => {
    const faults = [], page = document.documentElement;
    const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter(
        it => it.checkVisibility({visibilityProperty: true}) && !it.closest(".unseen, .offstage"));
    const name = it => it.id ? `#${it.id}`
        : `${it.localName} "${it.textContent.trim().slice(0, 30)}"`;

    for (const it of [page, ...all("#felt")])
        if (it.scrollWidth > it.clientWidth) faults.push(`${name(it)} is too wide`);

    for (const it of all("#table bdi, #summary th"))
        if (it.scrollWidth > it.clientWidth) faults.push(`${name(it)} is cut short`);

    for (const picture of all(".card > :is(svg, .figure)")) {
        const [inner, card] = [picture, picture.parentNode].map(it => it.getBoundingClientRect());
        const over = [card.left - inner.left, inner.right - card.right,
                      card.top - inner.top, inner.bottom - card.bottom];
        if (Math.max(...over) > 1) faults.push(`a picture is outside ${name(picture.parentNode)}`);
    }

    // The middle of each edge, since corners are rounded. A link may wrap, so take its first line.
    const look = (it, whole) => {
        const {left, right, top, bottom} = it.getClientRects()[0];
        const x = (left + right) / 2, y = (top + bottom) / 2;
        const edges = [[x, y], [left + 3, y], [right - 3, y]];
        for (const spot of whole ? [...edges, [x, top + 3], [x, bottom - 3]] : edges) {
            const found = document.elementFromPoint(...spot);
            if (!found) return faults.push(`${name(it)} is out of view`);
            if (!it.contains(found) && found.closest("label")?.control != it)
                return faults.push(`${name(it)} is hidden by ${name(found)}`);
        }
    };
    const front = document.querySelector("dialog[open]") ?? document;
    const pinned = all(inView, front);
    for (const it of pinned) look(it, true);

    const scrolled = [page, ...all("#felt, .sidebar, dialog")].map(it => [it, it.scrollTop]);
    for (const it of all("a[href], button, input, select, textarea, summary", front)) {
        if (pinned.includes(it) || it.getBoundingClientRect().width < 8) continue;
        it.scrollIntoView({block: "center", behavior: "instant"});
        look(it, false);
    }
    for (const [it, top] of scrolled) it.scrollTo({top, behavior: "instant"});
    return faults;
}"""


def faults(page, in_view=".banner"):
    """Sideways scroll, a name cut short, a picture outside its card, and controls out of reach.

    Whatever matches `in_view` must be wholly on the screen as it is. Other controls may be
    scrolled to.
    """
    # Both keep taps off for a moment.
    page.wait_for_function("() => !document.querySelector('.starting, .shield')", polling=10)
    return page.evaluate(FAULTS, in_view)


def at_every_size(page):
    """Resize the page, and yield a name for each size. Afterwards it is as it was."""
    viewport, browser = page.viewport_size, page.context.new_cdp_session(page)
    chosen = page.evaluate("document.querySelector('[name=size]:checked')?.value ?? 'usual'")

    def set_text(size, percent):
        pixels = 16 * percent // 100
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        page.evaluate(SET_SIZE, [size, pixels])

    for screen in SCREENS:
        page.set_viewport_size(screen)
        for size, percent in TEXTS:
            set_text(size, percent)
            yield f"{screen['width']}x{screen['height']}, {size} at {percent}%"
    page.set_viewport_size(viewport)
    set_text(chosen, 100)
    browser.detach()


def faults_at_every_size(page, in_view=".banner"):
    """Empty if there are none."""
    return [f"{size}: {fault}" for size in at_every_size(page) for fault in faults(page, in_view)]
