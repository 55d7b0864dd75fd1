from django.contrib.admin import apps


class OperatorAdminConfig(apps.AdminConfig):
    default_site = "config.operator.site.OperatorSite"
