"""Everything under `/api/v1`."""

from ninja import NinjaAPI

from api.v1 import clubs, errors, me, play, scoring

api = NinjaAPI(
    title="Fifteen Two",
    version="1",
    description="A player’s games, a club’s results, scoring, and play. See /developers.",
    docs_url=None,  # Its page would load a script from another site.
    urls_namespace="api",
)
errors.answer_in_json(api)
for router in (play.router, me.router, clubs.router, scoring.router):
    api.add_router("", router)
