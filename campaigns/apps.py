from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # Models can be imported only now.
        from campaigns import state, writing, xp
        from campaigns.chronicle import deeds
        from campaigns.models import Campaign, Deed, XpEntry

        state.track(Campaign, only=("clock", "coins"))
        state.track(XpEntry, strike="struck")
        state.track(Deed)
        writing.checks += [xp.check_no_bank_is_overdrawn, deeds.count_claims]
