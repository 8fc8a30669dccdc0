"""Error pages. An htmx request gets the words alone, to show beside the control."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def from_htmx(request: HttpRequest) -> bool:
    # Not `request.htmx`: errors can strike before the middleware that sets it.
    return request.headers.get("HX-Request") == "true"


def problem(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    if from_htmx(request):
        return HttpResponse(text, "text/plain; charset=utf-8", status)
    # Rendered without the request, so that it never needs the database.
    page = render_to_string("errors/problem.html", {"title": title, "text": text})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 400, "Bad request", "The site could not make sense of that request.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 403, "Not yours to touch", "That is for someone else at the table.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "That page had gone stale, so nothing was changed. Reload it and try again."
    return problem(request, 403, "Please try again", text)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 404, "Nothing here", "That is gone, or was never yours to find.")


def server_error(request: HttpRequest) -> HttpResponse:
    text = "Something broke on the server, and it has been logged. Try again."
    return problem(request, 500, "Something broke", text)
