from django.urls import path

from characters.recovery import views

urlpatterns = [
    path("heal/", views.heal, name="heal"),
    path("deprive/", views.deprive, name="deprive"),
    path("ailments/new/", views.add_ailment, name="add-ailment"),
    path("ailments/<int:ailment_id>/", views.ailment, name="ailment"),
    path("ailments/<int:ailment_id>/treat/", views.treat, name="treat"),
    path("ailments/<int:ailment_id>/overrule/", views.overrule, name="overrule-ailment"),
]
