"""A pegboard for games with real cards, and the tally of those games.

A game in progress is kept only in the browser, by static/js/pegboard/. The site stores its result.
"""
