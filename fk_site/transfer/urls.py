from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
campaign_urlpatterns: list[URLPattern] = []
