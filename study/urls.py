from django.urls import path, re_path

from games.models import GAME_ID
from games.positions.drills import Kind
from study import views
from study.counter import views as counter
from study.drills import views as drills
from study.guided import views as guided
from study.positions import views as positions
from study.reviews import views as reviews
from study.single_hands import views as single_hands

urlpatterns = [
    path("rules", views.rules, name="rules"),
    path("strategy", views.strategy, name="strategy"),
    path("bots", views.bots, name="bots"),
    path("learn", guided.learn, name="learn"),
    path("practice", single_hands.practice, name="practice"),
    path("practice/fresh", single_hands.fresh_hand, name="fresh-hand"),
    path("daily", single_hands.daily_hand, name="daily"),
    path("count", counter.count, name="count"),
    path("position", positions.position, name="position"),
    path("position/play", positions.play_on, name="play-on"),
    path("drills", drills.every_kind, name="drills"),
    path("drills/mistakes", drills.next_mistake, name="next-mistake"),
    re_path(rf"^drills/(?P<kind>{'|'.join(Kind)})$", drills.drill, name="drill"),
    re_path(rf"^g/{GAME_ID}/review/?$", reviews.review, name="review"),
    re_path(rf"^g/{GAME_ID}/review/summary$", reviews.summary, name="review-summary"),
]
