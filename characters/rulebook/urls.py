from django.urls import path

from characters.rulebook import views

urlpatterns = [
    path("rules/", views.of_an_edition, name="edition-rules"),
    path("rules/<str:edition>/", views.of_an_edition, name="edition-rules"),
]
campaign_urlpatterns = [path("rules/", views.of_a_campaign, name="rules")]
