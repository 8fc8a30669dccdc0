from django.urls import path

from characters.party import drawers, views

urlpatterns = [
    path("", views.party, name="party"),
    path("log/", views.whole_log, name="log"),
    path("dice/", drawers.dice, name="dice"),
    path("roll/", drawers.quick_roll, name="quick-roll"),
    path("log/<int:event_id>/give/<int:character_id>/", drawers.give, name="give-find"),
    path("calls/new/", drawers.call, name="call"),
    path("calls/<int:call_id>/close/", drawers.close_call, name="close-call"),
    path("called-checks/<int:check_id>/", drawers.answer_call, name="answer-call"),
    path("rest/", drawers.rest, name="rest"),
    path("clock/", drawers.time, name="clock"),
]
