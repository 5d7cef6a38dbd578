"""Brings heroes and fights of an earlier version up to the next one."""

import json

from frontier_desk.tabletop.loading import Raw


def upgrade_hero(raw: Raw, version: int) -> None:
    """Version 1 kept whole dollars, and gave extras a track for each area."""
    if version != 1:
        return
    dollars = raw.pop("cash", None)
    if dollars is not None:
        raw["cents"] = 100 * dollars
    if raw.get("extra") and raw.get("wounds"):
        raw["one_track"] = False
    _unquote_rolls(raw)


def _unquote_rolls(raw: Raw) -> None:
    """Version 1 kept a roll that waits for a chip as JSON inside one of an option's inputs."""
    for decision in raw.get("decisions", []):
        for option in decision["courses"]:
            inputs = option.get("inputs", {})
            if option["procedure"] == "chip" and "lying" in inputs:
                inputs.update(_unquoted_roll(inputs.pop("lying")))


def _unquoted_roll(text: str) -> Raw:
    try:
        roll = json.loads(text)
    except json.JSONDecodeError:
        # The option is refused when it is chosen, which is no reason to refuse the whole hero.
        return {}
    inputs = {
        "check": roll["trial"],
        "modifier": roll["modifier"],
        "best": roll["best"],
        "bust": roll["bust"],
        "colored": roll.get("colored", False),
        "fight": roll.get("fight", ""),
    }
    if roll.get("rival"):
        inputs["rival-best"], inputs["rival-bust"] = roll["rival"]
    for id, value in roll["inputs"].items():
        inputs[f"with-{id}"] = value
    return inputs


def upgrade_gunfight(raw: Raw, version: int) -> None:
    """Version 1 kept three lists about the fighters, where there is now a stance for each."""
    if version != 1:
        return
    stances = raw.pop("attacks", {})
    for id in raw.pop("swapped", []):
        stances.setdefault(id, {})["swapped"] = True
    for id in raw.pop("latecomers", []):
        stances.setdefault(id, {})["late"] = True
    for fighter in raw.get("fighters", []):
        last_attack = stances.get(fighter["id"], {})
        if last_attack.get("target"):
            fighter["target"] = last_attack["target"]
        if last_attack.get("yards"):
            fighter["distance"] = last_attack["yards"]
    for stance in stances.values():
        stance.pop("target", None)
        stance.pop("yards", None)
    raw["stances"] = stances
