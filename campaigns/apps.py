from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # Models can be imported only now.
        from campaigns import state, writing, xp
        from campaigns.models import Campaign, XpEntry

        state.track(Campaign, only=("clock", "coins"))
        state.track(XpEntry, strike="struck")
        writing.checks.append(xp.check_no_bank_is_overdrawn)
