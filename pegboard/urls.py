from django.urls import path, re_path

from pegboard import views
from pegboard.forms import ID

urlpatterns = [
    path("board", views.board, name="board"),
    path("board/company.json", views.company, name="board-company"),
    path("board/take", views.take, name="board-take"),
    path("board/results", views.all_results, name="board-results"),
    re_path(rf"^board/results/(?P<result_id>{ID})$", views.one_result, name="board-result"),
    re_path(rf"^board/results/(?P<result_id>{ID})/answer$", views.answer, name="board-answer"),
]
