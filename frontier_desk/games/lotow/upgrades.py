"""Brings the first release's figures up to date."""

from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import FigureType
from frontier_desk.tabletop.loading import Raw
from frontier_desk.tabletop.rules.rulebook import Rules


def from_version_1(raw: Raw, rules: Rules) -> None:
    """Hired guns had no profile and injuries no effect. What the user entered for them stays."""
    for pick in raw.get("picks", ()):
        entry = rules.entries.get(pick["entry"]["id"])
        if entry is None:
            continue
        if entry.kind == "type":
            _give_profile(raw, FigureType.of_entry(entry), rules)
        elif entry.kind == "injury" and pick.get("fields"):
            pick["fields"] = {"worsens": "", "by": 1, **pick["fields"]}


def _give_profile(raw: Raw, kind: FigureType, rules: Rules) -> None:
    ratings = raw.get("ratings", {})
    is_entered = any(rating.id in ratings for rating in profile.characteristics(rules))
    if kind.rank == "hired-gun" and not is_entered:
        raw["ratings"] = {**ratings, **profile.profile_of(rules, kind)}
