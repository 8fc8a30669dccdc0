from typing import Any

from django.contrib.auth import views as auth
from django.contrib.messages.views import SuccessMessageMixin
from django.urls import path, reverse_lazy

from fk_site.accounts import forms, joining, owner
from fk_site.accounts.sessions import BACKEND


class ChangePassword(SuccessMessageMixin[Any], auth.PasswordChangeView):
    form_class = forms.ChangePasswordForm
    template_name = "accounts/account.html"
    success_url = reverse_lazy("home")
    success_message = "Your password is changed."


urlpatterns = [
    path("join/<slug:token>/", joining.join, name="join"),
    path("setup/<slug:token>/", joining.become_owner, name="become-owner"),
    path("accounts/", ChangePassword.as_view(), name="account"),
    path("accounts/signup/", joining.sign_up, name="sign-up"),
    path(
        "accounts/login/",
        auth.LoginView.as_view(form_class=forms.LoginForm, template_name="accounts/login.html"),
        name="login",
    ),
    path("accounts/logout/", auth.LogoutView.as_view(), name="logout"),
    path(
        "accounts/reset/<uidb64>/<token>/",
        auth.PasswordResetConfirmView.as_view(
            form_class=forms.NewPasswordForm,
            template_name="accounts/reset.html",
            post_reset_login=True,
            post_reset_login_backend=BACKEND,
            success_url=reverse_lazy("home"),
        ),
        name="reset-password",
    ),
    path("site/", owner.site, name="site"),
    path("site/people/<int:user_id>/reset/", owner.reset_link, name="reset-link"),
]
