from campaigns.models.campaign import SETTINGS, Campaign
from campaigns.models.ledger import XpEntry
from campaigns.models.log import Event, Mention, Submission
from campaigns.models.nights import GameNight
from campaigns.models.seats import Invite, Seat

__all__ = [
    "SETTINGS",
    "Campaign",
    "Event",
    "GameNight",
    "Invite",
    "Mention",
    "Seat",
    "Submission",
    "XpEntry",
]
