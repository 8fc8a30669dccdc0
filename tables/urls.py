"""Mounted at the root. Routes of a campaign go in `campaign_urlpatterns`."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
campaign_urlpatterns: list[URLPattern] = []
