from django import template

from campaigns.models import Campaign, Deed, Standing

register = template.Library()


@register.simple_tag
def oldest_claim(campaign: Campaign) -> Deed | None:
    return campaign.deeds.filter(standing=Standing.CLAIMED).select_related("seat").first()
