from django.urls import path

from characters.portraits import views

urlpatterns = [path("", views.portrait, name="portrait")]
