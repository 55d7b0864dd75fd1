from django.urls import include, path, re_path

from competitions.views import (
    attending,
    club,
    downloads,
    joining,
    members,
    night,
    organising,
    results,
    seasons,
    tables,
    uploading,
)
from games.models import GAME_ID

of_a_club = [
    path("talk", club.remarks, name="club-talk"),
    path("settings", club.settings, name="club-settings"),
    path("leave", attending.leave_club, name="leave-club"),
    path("members", members.roll, name="members"),
    path("members/add", members.add, name="add-members"),
    path("claims", members.answer_a_claim, name="claims"),
    path("new-night", organising.new_night, name="new-night"),
    path("new-season", seasons.start, name="new-season"),
    path("upload", uploading.upload, name="upload-night"),
]
of_a_night = [
    path("attend", attending.attend, name="attend"),
    path("screen", night.screen, name="screen"),
    path("games", night.games, {"template": "clubs/games.html"}, name="night-games"),
    path("pairings", night.games, {"template": "clubs/pairings.html"}, name="pairings"),
    path("scorecards", night.cards, name="scorecards"),
    path("luck", night.luck_and_skill, name="luck"),
    path("games/<int:pairing_id>", results.result, name="result"),
    path("roll-call", attending.roll_call, name="roll-call"),
    path("pairs", attending.pairs, name="pairs"),
    path("change", organising.change, name="change-night"),
    path("big-hands", organising.note_big_hands, name="big-hands"),
    path("run", organising.run, name="run-night"),
    path("standings.csv", downloads.standings, name="standings-csv"),
    path("games.csv", downloads.games, name="games-csv"),
]

urlpatterns = [
    path("clubs", joining.clubs, name="clubs"),
    re_path(r"^clubs/join/(?P<invitation>[0-9A-Za-z]+)/?$", joining.join, name="join-club"),
    path("clubs/calling", tables.night_call, name="night-call"),
    path("clubs/<int:pk>", club.home, name="club"),
    path("clubs/<int:pk>/", include(of_a_club)),
    path("clubs/members/<int:pk>", members.record, name="member"),
    path("clubs/members/<int:pk>/change", members.change, name="change-member"),
    path("clubs/nights/<int:pk>", night.night, name="night"),
    path("clubs/nights/<int:pk>/", include(of_a_night)),
    path("clubs/seasons/<int:pk>", seasons.season, name="season"),
    path("clubs/seasons/<int:pk>/change", seasons.change, name="change-season"),
    path("clubs/seasons/<int:pk>/standings.csv", downloads.season, name="season-csv"),
    re_path(rf"^g/{GAME_ID}/next$", tables.next_game, name="next-game"),
    re_path(rf"^g/{GAME_ID}/calling$", tables.night_call, name="night-call"),
]
