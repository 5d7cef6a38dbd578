"""How a clash is settled where there is nobody to ask, and what the user is told of it."""

from frontier_desk.desk.merging.listing import Difference
from frontier_desk.desk.merging.merge import Clash, Side
from frontier_desk.tabletop.messages import Text, say


def side_for(clash: Clash) -> Side:
    """The file wins what both have changed, but it takes no secret away."""
    if clash.both_changed and not clash.is_secret:
        return "file"
    return clash.side


def report_of(title: Text, clash: Clash, line: Difference) -> Text:
    """One line with both values, unless they are secret or both are kept."""
    side = side_for(clash)
    if side == "both":
        return say(
            "{name}, {field}: the two differ, and both are kept.", name=title, field=line.name
        )
    if clash.is_secret:
        return say(
            "{name}, {field}: the two differ, and the secret is kept.", name=title, field=line.name
        )
    values = {
        "name": title,
        "field": line.name,
        "here": line.before or "—",
        "file": line.after or "—",
    }
    if side == "here":
        return say(
            "{name}, {field}: the two differ, and “{here}” is kept over the file’s “{file}”.",
            **values,
        )
    if clash.both_changed:
        return say(
            "{name}, {field}: both sides changed it, so the file wins: “{file}” replaces “{here}”.",
            **values,
        )
    return say(
        "{name}, {field}: the two differ, and the file wins: “{file}” replaces “{here}”.", **values
    )
