from django.urls import path

from characters.fights import views

urlpatterns = [
    path("", views.manage_fight, name="fight"),
    path("end/", views.end_fight, name="end-fight"),
    path("<int:fight_id>/rounds/<int:number>/", views.resolve, name="resolve-round"),
    path("plans/<int:character_id>/", views.declare, name="declare"),
    path("foes/new/", views.add_foes, name="add-foes"),
    path("foes/<int:foe_id>/", views.manage_foe, name="foe"),
    path("foes/<int:foe_id>/plan/", views.declare_for_foe, name="declare-for-foe"),
    path("foes/<int:foe_id>/hit/", views.hit_foe, name="hit-foe"),
    path("foes/<int:foe_id>/remove/", views.remove_foe, name="remove-foe"),
]
