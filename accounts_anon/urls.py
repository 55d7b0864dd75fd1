from django.urls import path

from accounts_anon import forms
from accounts_anon.views import save_setting

urlpatterns = [
    path("settings/name", save_setting, {"form_class": forms.NameForm}, name="name"),
    path("settings/words", save_setting, {"form_class": forms.SeedWordsForm}, name="words"),
    path("settings/table", save_setting, {"form_class": forms.PreferencesForm}, name="preferences"),
]
