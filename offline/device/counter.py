"""The counter, on the device. It has all that the site's has, but for Expert's view."""

from urllib.parse import parse_qsl

import jinja2

from offline.device.worker import templates
from study.counter.answer import Context, answer, same_cards


def context_for(query: str) -> Context:
    return answer(dict(parse_qsl(query)), lambda deal, _: (deal.dealer is not False, {}))


def count(query: str, drawn_with: jinja2.Environment | None = None) -> str:
    made = drawn_with or templates()
    made.filters["same_cards"] = same_cards
    return made.get_template("study/counter.html").render(context_for(query))
