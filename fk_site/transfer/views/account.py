from typing import cast

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaigns.pages import Context, posted, submit
from campaigns.refusal import Refusal
from fk_site.models import User
from fk_site.transfer import endings
from fk_site.transfer.forms import DeleteAccountForm


@require_http_methods(["GET", "POST"])
def delete_account(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)

    def delete(data: Context) -> HttpResponse:
        # As a login, so that guesses here are throttled too.
        if auth.authenticate(request, username=user.username, password=data["password"]) != user:
            raise Refusal("That is not your password.", field="password")
        endings.delete_account(user, warned_of=data["warned_of"])
        auth.logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("home")

    departure = endings.departure_of(user)
    form = DeleteAccountForm(posted(request), initial={"warned_of": endings.losses(departure)})
    context = {"form": form, "departure": departure, "title": "Delete your account"}
    return submit(form, delete) or render(request, "transfer/delete_account.html", context)
