from django.urls import path

from characters.creation import views

urlpatterns = [
    path("", views.new_character, name="new-character"),
    path("roll/", views.roll, name="draft-roll"),
    path("buy/<slug:category>/", views.buy, name="draft-buy"),
    path("pick/<slug:category>/", views.pick, name="draft-pick"),
    path("name/", views.roll_name, name="draft-name"),
    path("start-over/", views.start_over, name="draft-start-over"),
    path("keep/", views.keep, name="draft-keep"),
    path("paper/", views.from_paper, name="from-paper"),
]
