"""Sums of money, which are kept in cents, and bounties."""

import re
from typing import Annotated

from msgspec import Meta

from frontier_desk.tabletop.messages import Refusal, Text, say

Bounty = Annotated[int, Meta(ge=0, le=999_999_999)]
"""In whole dollars."""
_WHOLE_DOLLARS = re.compile(
    r"[$ ]*(?P<dollars>[0-9]{1,3}(?:[,. ][0-9]{3}){1,2}|[0-9]{1,9})(?:[.,]00)?(?![0-9]) ?[$]?"
)
_SUM = re.compile(r"([0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]{0,9})(?:[.,]([0-9]{1,2})0*)?")


def in_dollars(cents: int) -> str:
    """Such as "12" or "12.50"."""
    sign = "−" if cents < 0 else ""
    dollars, rest = divmod(abs(cents), 100)
    if not rest:
        return f"{sign}{dollars}"
    return f"{sign}{dollars}.{rest:02}"


def read_cents(typed: str, name: Text, most: int) -> int:
    """The cents in `12`, `$1,200.50` or `12,5`. Anything else is refused."""
    found = _SUM.fullmatch(typed.strip("$ "))
    if found and found[0]:
        dollars = re.sub("[, ]", "", found[1]) or "0"
        rest = (found[2] or "").ljust(2, "0")
        cents = int(dollars + rest)
        if cents <= most:
            return cents
    message = say(
        "{name} takes dollars and cents up to {most}, such as 12.50, not “{typed}”.",
        name=name,
        most=in_dollars(most),
        typed=typed[:40],
    )
    raise Refusal(message)


def bounty_text(dollars: int) -> str:
    """Such as "$1,500". It is empty for none."""
    return f"${dollars:,}" if dollars else ""


def read_reward(typed: str) -> tuple[int, str]:
    """The dollars that a reward begins with, and its words unless it is only dollars."""
    found = _WHOLE_DOLLARS.match(typed)
    if found is None:
        return 0, typed
    dollars = int(re.sub("[,. ]", "", found["dollars"]))
    if not typed[found.end() :].strip():
        return dollars, ""
    if "$" in found[0]:
        return dollars, typed
    return 0, typed
