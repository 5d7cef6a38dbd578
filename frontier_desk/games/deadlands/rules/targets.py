"""Whom an attack is aimed at, and how its bullets are shared out."""

from typing import Self

from frontier_desk.games.deadlands.character import Hero, Sheet
from frontier_desk.games.deadlands.core.in_fight import turn_keeper
from frontier_desk.games.deadlands.rules.gunplay import MOST_FANNED
from frontier_desk.games.deadlands.rules.hit_locations import Cover, cover_named
from frontier_desk.games.deadlands.rules.wounds import Victim
from frontier_desk.tabletop.character.character import Adjustment
from frontier_desk.tabletop.fields import Field, Value, Values, choice, number
from frontier_desk.tabletop.fight import riders
from frontier_desk.tabletop.fight.scene import fight_of, whole_fight
from frontier_desk.tabletop.fight.state import Fight
from frontier_desk.tabletop.fight.tactics import usual_target
from frontier_desk.tabletop.frozen import Frozen
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, render, say
from frontier_desk.tabletop.views import read_view, view_values

_USUAL_SIZE = 6


class Target(Frozen, frozen=True):
    """One of those who are shot at."""

    victim: Victim
    spare: int
    """Bullets beyond the first."""


def other_fighters(sheet: Sheet) -> list[str]:
    """Everyone else in the hero's fight, if there is one."""
    fight = fight_of(sheet, Fight)
    if fight is None:
        return []
    own = sheet.character.id
    return [fighter.id for fighter in fight.fighters if fighter.id != own]


def _is_other_fighter(sheet: Sheet, id: str) -> bool:
    fight = fight_of(sheet, Fight)
    return fight is not None and id != sheet.character.id and fight.has_fighter(id)


def target_choices(sheet: Sheet) -> dict[str, Text]:
    """The usual target, then standing foes, fallen ones, friends and mounts."""
    scene = whole_fight(sheet)
    if scene is None:
        return {}
    own = scene.fight.fighter(sheet.character.id)
    ids = scene.foes(own.id)
    if ids:
        ids.insert(0, usual_target(scene, own.id))
    for fighter in scene.fight.fighters:
        if fighter.side != own.side:
            ids.append(fighter.id)
    ids += other_fighters(sheet)
    return riders.target_choices(scene, ids)


@immutable(kw_only=True)
class Targeting:
    """The targets of one attack: fighters, or outside a fight a few numbers that stand for them."""

    target: str = ""
    """Blank for the first of `target_choices`."""
    targets: int = 1
    further: tuple[str, ...] = ()
    """The second target and those after it."""
    further_spares: tuple[int, ...] = ()
    size: int = _USUAL_SIZE
    armor: int = 0
    guard: int = 0
    cover: str = ""

    @classmethod
    def read(cls, inputs: Values) -> Self:
        """Each further target has numbered fields of its own."""
        places = range(2, min(inputs.number("targets"), MOST_FANNED) + 1)
        further = tuple(inputs.text(f"target-{place}") for place in places)
        spares = tuple(inputs.number(f"spare-{place}") for place in places)
        return read_view(cls, inputs, further=further, further_spares=spares)

    @property
    def inputs(self) -> dict[str, Value]:
        """What `read` would read it from."""
        inputs = view_values(self)
        for place, id in enumerate(self.further, start=2):
            inputs[f"target-{place}"] = id
        for place, spare in enumerate(self.further_spares, start=2):
            inputs[f"spare-{place}"] = spare
        return inputs

    def share_out(self, sheet: Sheet, bullets: int) -> list[Target]:
        """The targets. The first gets the spare bullets that no other does."""
        if not self.further and _is_other_fighter(sheet, self.target):
            return [Target(Victim(sheet.member(self.target)), bullets - 1)]
        spare = bullets - 1 - len(self.further)
        if sum(self.further_spares) > spare:
            raise Refusal(say("Spare bullets to share out: only {spare}.", spare=spare))
        spares = [spare - sum(self.further_spares), *self.further_spares]
        return list(map(Target, self._victims(sheet), spares))

    def _victims(self, sheet: Sheet) -> list[Victim]:
        others = other_fighters(sheet)
        if not others and not self.target:
            return self._stand_ins(sheet)
        ids = [self.target or next(iter(target_choices(sheet))), *self.further]
        if not set(ids).issubset(others):
            others = list(target_choices(sheet))
        if len(set(ids).intersection(others)) < len(ids):
            raise Refusal(say("Choose a different fighter for each target."))
        return [Victim(sheet.member(id)) for id in ids]

    def cover_of(self, victim: Victim) -> Cover:
        """A fighter's own, or else the one that the form names."""
        keeper = turn_keeper(victim.sheet)
        id = keeper.cover_of(victim.id) if keeper and victim.is_real else self.cover
        return cover_named(victim.sheet.rules, id)

    def _stand_ins(self, sheet: Sheet) -> list[Victim]:
        adjustments = (
            Adjustment("size", "", self.size - _USUAL_SIZE),
            Adjustment("armor", "", max(0, self.armor)),
            Adjustment("light-armor", "", max(0, -self.armor)),
        )
        victims = []
        for place in range(1, len(self.further) + 2):
            name = say("Target {place}", place=place) if self.further else say("Target")
            stand_in = Hero(name=render(name), adjustments=adjustments)
            victims.append(Victim(sheet.with_character(stand_in), is_real=False))
        return victims


def targeting_fields(
    sheet: Sheet, inputs: Values, bullets: int, *, melee: bool = False
) -> list[Field]:
    """The form for a `Targeting`."""
    fighters = target_choices(sheet)
    most = bullets
    if fighters:
        fields = [choice("target", say("Target"), fighters)]
        most = min(bullets, len(fighters))
    else:
        fields = _stand_in_fields(melee)
    if most > 1:
        fields.append(number("targets", say("Targets"), 1, least=1, most=most))
    count = max(1, min(inputs.number("targets"), most))
    spare = bullets - count
    for place in range(2, count + 1):
        if fighters:
            name = say("Target {place}", place=place)
            fields.append(choice(f"target-{place}", name, fighters, list(fighters)[place - 1]))
        if spare:
            name = say("Spare bullets at target {place}", place=place)
            hint = say("The first target gets the rest of the {spare}.", spare=spare)
            fields.append(number(f"spare-{place}", name, least=0, most=spare, summary=hint))
    return fields


def _stand_in_fields(melee: bool) -> list[Field]:
    fields = []
    if melee:
        fields.append(number("guard", say("Target’s fightin’ and weapon"), least=0, most=20))
    hint = say("A negative number is light armor.")
    return [
        *fields,
        number("size", say("Target’s Size"), _USUAL_SIZE, least=1, most=99, place="more"),
        number("armor", say("Target’s armor"), least=-20, most=10, place="more", summary=hint),
    ]
