"""Period names, looks and motives for people made on the spot."""

from functools import cache
from random import Random
from typing import Any

import tomli

from frontier_desk.paths import RESOURCES
from frontier_desk.tabletop.messages import Message, render


@cache
def _people() -> dict[str, Any]:
    return tomli.loads((RESOURCES / "people.toml").read_text("utf-8"))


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


def voice(random: Random) -> str:
    """How somebody talks, in the user's language."""
    return _one_of("voices", random)


def want(random: Random) -> str:
    """What somebody is after, in the user's language."""
    return _one_of("wants", random)


def first_name(name: str) -> str:
    """The word that a name begins with, which is what the table will call them."""
    return name.partition(" ")[0]


def motive(random: Random) -> str:
    """What somebody keeps secret, in the user's language."""
    return _one_of("motives", random)
