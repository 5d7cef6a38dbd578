"""The campaign that an exported folder of notes goes into."""

from frontier_desk.desk.campaign import campaigns
from frontier_desk.desk.desk import Desk
from frontier_desk.desk.importing.vault.reading import Vault
from frontier_desk.desk.step import Step
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.stored import lineage_of


def exported_from(desk: Desk, step: Step | None, vault: Vault) -> Campaign | None:
    """The campaign that the folder came from, or else a copy or a namesake of that."""
    theirs = vault.campaign
    if theirs is None:
        return None
    here = [each for each in campaigns.all_in(desk, step) if each.game == theirs.game]
    found = [each for each in here if each.id == theirs.id]
    found += [each for each in here if lineage_of(each.id) == lineage_of(theirs.id)]
    found += [each for each in here if each.name == theirs.name]
    return next(iter(found), None)


def new_campaign(desk: Desk, step: Step | None, theirs: Campaign, name: str = "") -> Campaign:
    """A copy of an exported campaign, which is not stored yet."""
    id = campaigns.fresh_id(theirs.id)
    return theirs.but(id=id, name=campaigns.free_name(desk, name or theirs.name, step))
