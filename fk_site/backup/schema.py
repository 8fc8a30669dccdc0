"""The tables as they stood after some set of migrations, which may be an older release's."""

from collections.abc import Collection

from django.db import models
from django.db.migrations.loader import MigrationLoader

from campaigns.refusal import Refusal

Migration = tuple[str, str]


def models_after(migrations: Collection[Migration], *, if_unknown: str) -> list[type[models.Model]]:
    loader = MigrationLoader(None)
    if set(migrations) - loader.graph.nodes.keys():
        raise Refusal(if_unknown)
    apps = loader.project_state(sorted(migrations)).apps
    every = apps.get_models(include_auto_created=True)
    stored = (model for model in every if model._meta.managed and not model._meta.proxy)
    return sorted(stored, key=lambda model: model._meta.db_table)
