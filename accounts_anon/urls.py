from django.urls import path

from accounts_anon import forms
from accounts_anon.views import move_here, open_from_home_screen, save_setting

urlpatterns = [
    path("settings/name", save_setting, {"form_class": forms.NameForm}, name="name"),
    path("settings/words", save_setting, {"form_class": forms.SeedWordsForm}, name="words"),
    path("settings/table", save_setting, {"form_class": forms.PreferencesForm}, name="preferences"),
    path("settings/mute", save_setting, {"form_class": forms.MuteForm}, name="mute"),
    path("move/<slug:token>", move_here, name="move-here"),
    # Under move/, which a proxy is told not to log.
    path("move/home/<str:token>", open_from_home_screen, name="home-screen"),
]
