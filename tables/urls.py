"""Mounted at the root. Routes of a campaign go in `campaign_urlpatterns`."""

from django.urls import path

from tables import views

urlpatterns = [
    path("tables/", views.shared_tables, name="tables"),
    path("tables/<str:slug>/", views.shared_tables, name="table"),
]
campaign_urlpatterns = [
    path("tables/", views.campaign_tables, name="campaign-tables"),
    path("tables/<str:slug>/", views.campaign_tables, name="campaign-table"),
    path("table-names/", views.table_names, name="table-names"),
]
