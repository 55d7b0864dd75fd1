from django.urls import path

from accounts_anon import forms
from accounts_anon.views import devices, keys
from accounts_anon.views.settings import save_setting, settings

urlpatterns = [
    path("me/settings", settings, name="settings"),
    path("settings/privacy", save_setting, {"form_class": forms.PrivacyForm}, name="privacy"),
    path("settings/name", save_setting, {"form_class": forms.NameForm}, name="name"),
    path("settings/words", save_setting, {"form_class": forms.SeedWordsForm}, name="words"),
    path("settings/table", save_setting, {"form_class": forms.PreferencesForm}, name="preferences"),
    path("settings/mute", save_setting, {"form_class": forms.MuteForm}, name="mute"),
    path("me/key", keys.make_key, name="make-key"),
    path("me/key/confirm", keys.confirm_key, name="confirm-key"),
    path("recover", keys.recover, name="recover"),
    path("me/sign-out", devices.sign_out_others, name="sign-out"),
    path("me/sign-out-here", devices.sign_out_here, name="sign-out-here"),
    path("me/move", devices.move_away, name="move-away"),
    path("move/<slug:token>", devices.move_here, name="move-here"),
    # Under move/, which a proxy is told not to log.
    path("move/home/<str:token>", devices.open_from_home_screen, name="home-screen"),
]
