from django.apps import AppConfig


class AccountsAnonConfig(AppConfig):
    name = "accounts_anon"
    verbose_name = "players"
