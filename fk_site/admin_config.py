from django.contrib.admin import apps


class AdminConfig(apps.SimpleAdminConfig):
    """Without autodiscovery, so that the admin holds only what the site itself registers."""

    default_site = "fk_site.admin_site.AdminSite"
