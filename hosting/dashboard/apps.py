from importlib import import_module

from django.contrib.admin import apps


class OperatorAdminConfig(apps.AdminConfig):
    default_site = "hosting.dashboard.site.OperatorSite"

    def ready(self) -> None:
        super().ready()
        import_module("hosting.dashboard.staff")  # in place of the pages that were just found
