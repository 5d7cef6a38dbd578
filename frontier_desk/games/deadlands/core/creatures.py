"""What sets a creature's body apart: its special abilities, and an extra's one track of hits."""

from typing import Literal

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.picks import is_harrowed, picks_of
from frontier_desk.games.deadlands.core.traits import meanings, split_at_commas
from frontier_desk.tabletop.character.creatures import ABILITY
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.character.pick_views import PickView
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, english, render, squeezed

AbilityRule = Literal["undead", "fearless", "tireless", "immunity", "weakness", "coup"]
HarmKind = Literal["", "bullets", "arrows", "hand weapons", "blasts", "magic", "venom"]


class Harm(Frozen, frozen=True):
    """What deals some damage. Without a kind it is the Marshal's word, which nothing resists."""

    kind: HarmKind = ""
    name: Text = ""


@immutable(kw_only=True)
class Ability(PickView):
    """Something that a creature is or can do."""

    kinds = (ABILITY,)

    rule: str

    @property
    def named(self) -> set[str]:
        """What an immunity or a weakness is to, in a form to compare."""
        return meanings(self.entry, split_at_commas(self.held.pick.detail)) - {""}

    def names(self, harm: Harm) -> bool:
        """Whether it names this kind of harm, or a word in the name of what deals it."""
        spellings = squeezed(f"{harm.kind} {english(harm.name)} {render(harm.name)}")
        return any(name in spellings for name in self.named)


@lasting
def abilities(sheet: Sheet, rule: AbilityRule) -> list[Ability]:
    """Those, shipped or home-made, that bring this rule."""
    return [ability for ability in picks_of(sheet, Ability) if ability.rule == rule]


@lasting
def is_undead(sheet: Sheet) -> bool:
    """A Harrowed, or a creature that is as dead as one."""
    return is_harrowed(sheet) or bool(abilities(sheet, "undead"))


def is_fearless(sheet: Sheet) -> bool:
    """Whether guts checks are skipped."""
    return bool(abilities(sheet, "fearless"))


def feels_wounds(sheet: Sheet, harm: Harm) -> bool:
    """Whether a hit also takes Wind and may stun."""
    return _feels_wounds(sheet, harm.kind)


@lasting
def _feels_wounds(sheet: Sheet, kind: HarmKind) -> bool:
    if is_harrowed(sheet) or abilities(sheet, "tireless"):
        return False
    return kind == "magic" or not abilities(sheet, "undead")


def is_immune(sheet: Sheet, harm: Harm) -> bool:
    """Whether an immunity stops this harm, and no weakness lets it through."""
    if not harm.kind or not abilities(sheet, "immunity"):
        return False
    if any(each.names(harm) for each in abilities(sheet, "weakness")):
        return False
    sweeping = {"everything"}
    if harm.kind != "magic":
        sweeping.add(squeezed("all but magic"))
    return any(each.names(harm) or each.named & sweeping for each in abilities(sheet, "immunity"))


def has_one_track(sheet: Sheet) -> bool:
    """Whether the wounds of all areas add up. The undead keep theirs, as only the head kills."""
    hero = sheet.character
    if hero.one_track is not None:
        return hero.one_track
    return hero.extra and sheet.options.flag("extras-track") and not is_undead(sheet)
