from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "fk_site"

    def import_models(self) -> None:
        super().import_models()
        import_module("fk_site.accounts.throttles")  # Its model lives beside the code that uses it.
