from importlib import import_module

from django.contrib.admin import apps
from django.db.backends.signals import connection_created

from config.frozen import limit_idle_transactions


class OperatorAdminConfig(apps.AdminConfig):
    default_site = "hosting.dashboard.site.OperatorSite"

    def ready(self) -> None:
        super().ready()
        import_module("hosting.dashboard.staff")  # in place of the pages that were just found
        connection_created.connect(limit_idle_transactions)
