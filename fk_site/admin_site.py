"""The admin, which every GM may enter, and which therefore holds tables and nothing else."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, include, path, reverse
from django.views.decorators.http import require_GET
from django.views.generic import RedirectView

from tables.admin.tables import TableAdmin
from tables.models import Table


@require_GET
@login_not_required
def to_the_sites_login(request: HttpRequest) -> HttpResponse:
    """There is one login form, and it is throttled. The admin sends here whoever it turns away."""
    if request.user.is_authenticated and not request.user.is_staff:
        raise PermissionDenied
    return redirect_to_login(request.GET.get("next") or reverse("admin:index"))


class AdminSite(admin.AdminSite):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.register(Table, TableAdmin)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # None of Django's own routes. Its "view on site" alone would give any GM the address of
        # any row that has one, and an invite's address is its secret.
        home = self.admin_view(RedirectView.as_view(pattern_name="admin:tables_table_changelist"))
        return [
            path("", home, name="index"),
            path("login/", to_the_sites_login, name="login"),
            path("logout/", RedirectView.as_view(pattern_name="account"), name="logout"),
            path("tables/", home, name="tables"),
            path("tables/table/", include(self.get_model_admin(Table).urls)),
        ]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        return []
