from django.urls import path

from characters.harm import views

urlpatterns = [
    path("hit/", views.hit, name="hit"),
    path("overkill/", views.overkill, name="overkill"),
    path("scar/", views.add_scar, name="add-scar"),
    path("fate/", views.fate, name="fate"),
]
