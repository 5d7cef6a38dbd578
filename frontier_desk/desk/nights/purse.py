"""The money that the party holds in common."""

from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.campaign import MOST_IN_PURSE, Campaign
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.money import in_dollars


def with_more(campaign: Campaign, cents: int) -> Campaign:
    """Or with less. It refuses to overdraw the purse."""
    total = campaign.purse + cents
    if total < 0:
        raise Refusal(say("The purse is ${dollars} short.", dollars=in_dollars(-total)))
    if total > MOST_IN_PURSE:
        raise Refusal(say("The purse holds up to ${most}.", most=in_dollars(MOST_IN_PURSE)))
    return campaign.but(purse=total)


def pay(desk: Desk, campaign_id: str, cents: int) -> None:
    """Puts money in, or with a negative sum takes it out."""
    name = say("Put ${dollars} in the purse", dollars=in_dollars(cents))
    if cents < 0:
        name = say("Take ${dollars} from the purse", dollars=in_dollars(-cents))
    with desk.step(name) as step:
        step.put(with_more(desk.campaign(campaign_id), cents))
