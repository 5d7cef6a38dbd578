"""Period names, looks and motives for people made on the spot."""

import tomllib
from functools import cache
from random import Random
from typing import Any

from frontier_desk.paths import RESOURCES
from frontier_desk.tabletop.messages import Message, render


@cache
def _people() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "people.toml").read_text("utf-8"))


def period_name(random: Random) -> str:
    """A given name and a family name from one community, which is drawn by its share."""
    communities = _people()["communities"]
    shares = [community["share"] for community in communities]
    community = random.choices(communities, shares)[0]
    given = random.choice(community["given"])
    family = random.choice(community["family"])
    if community.get("family_first"):
        return f"{family} {given}"
    return f"{given} {family}"


def _one_of(list_name: str, random: Random) -> str:
    item = random.choice(_people()[list_name])
    return render(Message(item["summary"]))


def look(random: Random) -> str:
    """A build and a distinguishing mark, in the user's language."""
    return f"{_one_of('builds', random)} {_one_of('marks', random)}"


def motive(random: Random) -> str:
    """What somebody wants, in the user's language."""
    return _one_of("motives", random)
