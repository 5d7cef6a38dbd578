"""Minutes that go by in a campaign, whether the GM lets them pass or a fight takes them."""

from frontier_desk.tabletop import clock
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.resting import Period, needs_rest
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.game import game_of


def later(campaign: Campaign, minutes: int) -> Campaign:
    """The campaign with its clock and its date moved on."""
    days, minute = divmod(campaign.minute + minutes, clock.DAY)
    return campaign.but(date=clock.days_later(campaign.date, days), minute=minute)


def period_for(campaign: Campaign, role: str, minutes: int, seed: str) -> Period:
    """The next minutes, for a character in this role."""
    return Period(
        start=campaign.minute,
        minutes=minutes,
        seed=seed,
        real_dice=campaign.throws_real_dice_for(role),
    )


def with_bystanders_rested(
    campaign: Campaign, before: AnyFightScene, after: AnyFightScene, minutes: int
) -> AnyFightScene:
    """A treatment has dealt with those whom it changed. The others spend its time resting."""
    resting = game_of(after).resting
    for id, member in before.members.items():
        if after.members.get(id) != member or id in after.trashed:
            continue
        sheet = after.member(id)
        if needs_rest(resting, sheet):
            period = period_for(campaign, member.role, minutes, f"{after.fight.id} {id}")
            after = after.with_member(resting.rest(sheet, period).character)
    return after
