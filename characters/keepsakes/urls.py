"""Mounted under /campaigns/<campaign_id>/."""

from django.urls import path

from characters.keepsakes import printing, views

urlpatterns = [
    path("graveyard/", views.graveyard, name="graveyard"),
    path("characters/<int:character_id>/epitaph/", views.epitaph, name="epitaph"),
    path("numbers/", views.numbers, name="numbers"),
    path("characters/<int:character_id>/print/", printing.sheet, name="print-sheet"),
    path("print/party/", printing.party, name="print-party"),
    path("print/blank/", printing.blank_sheet, name="print-blank"),
]
