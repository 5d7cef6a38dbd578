"""`rest`."""

from argparse import Namespace

from frontier_desk.cli.cast import chosen_campaigns
from frontier_desk.cli.output import tell
from frontier_desk.desk.campaign.time_passes import MOST_DAYS, pass_time
from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.clock import DAY
from frontier_desk.tabletop.fields import whole_number
from frontier_desk.tabletop.messages import Refusal, say


def rest(desk: Desk, arguments: Namespace) -> None:
    """Lets whole days pass in one campaign, and says what changed."""
    days = whole_number(arguments.days, "DAYS", 1, MOST_DAYS)
    if not arguments.campaign:
        raise Refusal(say("Name the campaign with --campaign."))
    (campaign,) = chosen_campaigns(desk, arguments.campaign)
    passage = pass_time(desk, campaign.id, days * DAY, arguments.seed)
    for line in (passage.headline, *passage.lines):
        tell(line)
