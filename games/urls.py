from django.urls import path, re_path
from django.views.generic import TemplateView

from games.bots.ladder import LADDER
from games.bots.levels import LEVELS
from games.models import GAME_ID
from games.positions.drills import Kind
from games.views import (
    counter,
    devices,
    downloads,
    drills,
    keys,
    learn,
    lobby,
    me,
    position,
    regulars,
    review,
    rooms,
    search,
    set_up,
    solo,
    strategy,
    table,
)

bots = TemplateView.as_view(
    template_name="study/bots.html", extra_context={"levels": LEVELS, "ladder": LADDER}
)

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("play", lobby.play_computer, name="play"),
    path("new", set_up.set_up, name="set-up"),
    path("rooms", rooms.open_room, name="open-room"),
    path("search", search.find_opponent, name="search"),
    path("practice", solo.practice, name="practice"),
    path("practice/fresh", solo.fresh_hand, name="fresh-hand"),
    path("daily", solo.daily_hand, name="daily"),
    path("learn", learn.learn, name="learn"),
    path("count", counter.count, name="count"),
    path("position", position.position, name="position"),
    path("position/play", position.play_on, name="play-on"),
    path("drills", drills.every_kind, name="drills"),
    path("drills/mistakes", drills.next_mistake, name="next-mistake"),
    re_path(rf"^drills/(?P<kind>{'|'.join(Kind)})$", drills.drill, name="drill"),
    path("rules", TemplateView.as_view(template_name="study/rules.html"), name="rules"),
    path("strategy", strategy.strategy, name="strategy"),
    path("bots", bots, name="bots"),
    path("me", me.me, name="me"),
    path("me/games.csv", downloads.games, name="download-games"),
    path("me/receipts.zip", downloads.receipts, name="download-receipts"),
    path("me/move", devices.move_away, name="move-away"),
    path("me/key", keys.make_key, name="make-key"),
    path("me/key/confirm", keys.confirm_key, name="confirm-key"),
    path("me/sign-out", devices.sign_out_others, name="sign-out"),
    path("me/sign-out-here", devices.sign_out_here, name="sign-out-here"),
    path("recover", keys.recover, name="recover"),
    path("me/delete", devices.delete, name="delete-me"),
    re_path(rf"^g/{GAME_ID}/cancel$", search.cancel, name="cancel-search"),
    re_path(rf"^g/{GAME_ID}/arrange$", rooms.arrange, name="arrange-room"),
    path("your-games", lobby.your_games, name="your-games"),
    path("regulars", regulars.all_regulars, name="regulars"),
    re_path(r"^regulars/(?P<other>[0-9]{1,18})/play$", regulars.play_again, name="play-again"),
    re_path(r"^regulars/(?P<other>[0-9]{1,18})/remove$", regulars.remove, name="remove-regular"),
    re_path(rf"^g/{GAME_ID}/decline$", regulars.decline, name="decline"),
    path("join", lobby.join, name="join"),
    re_path(r"^r/(?P<code>[^/]+)/?$", rooms.invitation, name="invitation"),
    re_path(rf"^g/{GAME_ID}/?$", table.game, name="game"),
    re_path(rf"^g/{GAME_ID}/seat$", table.seat),
    re_path(rf"^g/{GAME_ID}/watch/?$", table.watch, name="watch"),
    re_path(rf"^g/{GAME_ID}/receipt\.json$", table.receipt, name="receipt"),
    re_path(rf"^g/{GAME_ID}/review/?$", review.review, name="review"),
    re_path(rf"^g/{GAME_ID}/review/summary$", review.summary, name="review-summary"),
]
