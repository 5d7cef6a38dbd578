"""Brings a stored character of an older version up to date."""

from frontier_desk.tabletop.loading import Raw


def upgrade_character(raw: Raw, version: int) -> None:
    """Changes it in place, from `version` to the next."""
    if version != 1:
        return
    ratings = raw.get("ratings", {})
    if raw.get("changeling") and "morality" in ratings:
        ratings["clarity"] = ratings["morality"]
    for pick in raw.get("picks", ()):
        if pick["entry"]["kind"] == "pledge":
            _upgrade_pledge(pick)


def _upgrade_pledge(pick: Raw) -> None:
    """In version 1 a pledge could only be poisoned, and Adroitness came with a Skill."""
    fields = pick.setdefault("fields", {})
    if "poisoned" in fields:
        fields["broken"] = fields.pop("poisoned")
    if skill := pick["entry"].get("fields", {}).get("skill"):
        fields.setdefault("skill", skill)
