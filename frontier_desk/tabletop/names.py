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
    communities = _people()["communities"]
    community = random.choices(communities, [each["share"] for each in communities])[0]
    given, family = random.choice(community["given"]), random.choice(community["family"])
    return f"{family} {given}" if community.get("family_first") else f"{given} {family}"


def _one_of(list_name: str, random: Random) -> str:
    return render(Message(random.choice(_people()[list_name])["summary"]))


def look(random: Random) -> str:
    return f"{_one_of('builds', random)} {_one_of('marks', random)}"


def motive(random: Random) -> str:
    return _one_of("motives", random)
