"""The one form that names, arms, mounts, regroups or dismisses a figure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, partial

from frontier_desk.games.lotow.character import Sheet, figure_of
from frontier_desk.games.lotow.posse import hiring, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.roller.figure_choice import done_to
from frontier_desk.games.lotow.rules import profile, weapon_text
from frontier_desk.games.lotow.rules.weapons import Weapon
from frontier_desk.games.lotow.sheet import hire_form
from frontier_desk.tabletop.fields import Choice, Field, Values, choice, flag, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Ask, answered_edit
from frontier_desk.tabletop.layout.blocks import Block, Cell, Columns, Input, Lines, Name, Remark
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.entries import Entry

_MOST_MENUS = 6
_DISMISSAL = choice(
    "dismiss",
    say("Dismiss instead"),
    {"": say("No"), "trash": say("To the trash"), "cast": say("But keep in the cast")},
)


def _refitted(figure: Sheet, dropped: Sequence[Entry], added: Sequence[Entry]) -> Sheet:
    for entry in dropped:
        figure = hiring.without_item(figure, entry)
    for entry in added:
        figure = hiring.with_item(figure, entry)
    return figure


@immutable
class KitForm:
    """Opened from a posse's sheet, it also has the posse's cash and the figure's group."""

    figure: Sheet
    roster: PosseFigures | None = None

    def ask(self) -> Ask:
        """The form, filled in with what the figure has."""
        name = say("Kit out {name}", name=self.figure.character.title)
        own = figure_of(self.figure)
        fields = [words("name", say("Name"), own.name), words("unit", say("Unit"), own.unit)]
        for menus in self._menus.values():
            fields.extend(menus)
        if len(self._group) > 1:
            fields.append(flag("group", say("The same weapons and mount for the group"), True))
        if self.roster:
            fields.append(_DISMISSAL)
        return Ask(name, fields, answered_edit(name, self._changed), layout=self._layout)

    @cached_property
    def _group(self) -> list[Sheet]:
        return self.roster.group_of(self.figure) if self.roster else [self.figure]

    def _owned(self, kind: str) -> list[Entry]:
        return [held.entry for held in prices.kit_of(self.figure) if held.entry.kind == kind]

    @cached_property
    def _menus(self) -> dict[str, list[Field]]:
        """By kind, a menu for each thing owned and some to spare."""
        weapons = min(_MOST_MENUS, self.figure.options.number("most-weapons"))
        gear = max(2, len(self._owned("gear")) + 1)
        return {
            "weapon": self._menus_for("weapon", say("Weapon"), weapons),
            "mount": self._menus_for("mount", say("Mount"), 1),
            "gear": self._menus_for("gear", say("Gear"), gear),
        }

    def _choices(self, kind: str) -> tuple[Choice, ...]:
        """What the list sells, and whatever else the figure has."""
        is_open = self.roster is not None and prices.list_of(self.roster.sheet).open
        offers = prices.offers(prices.shop_of(self.figure), kind, everything=is_open)
        choices = {"": Choice("", say("None")), **offers}
        if kind == "mount" and profile.type_of(self.figure).mounted:
            choices["horse"] = Choice("horse", say("Horse, included"))
        for entry in self._owned(kind):
            choices.setdefault(entry.id, Choice(entry.id, entry.name))
        return tuple(choices.values())

    def _menus_for(self, kind: str, name: Text, fewest: int) -> list[Field]:
        choices = self._choices(kind)
        if len(choices) == 1:
            return []
        ids = [entry.id for entry in self._owned(kind)]
        ids += [""] * (fewest - len(ids))
        menus = []
        for place, id in enumerate(ids, 1):
            label = name
            if len(ids) > 1:
                label = say("{name} {level}", name=name, level=place)
            menus.append(Field(f"{kind}-{place}", label, "choice", id, choices=choices))
        return menus

    def _entry(self, id: str) -> Entry:
        """The figure may own something that the rules no longer have."""
        for held in prices.kit_of(self.figure):
            if held.entry.id == id:
                return held.entry
        return self.figure.rules.entries[id]

    def _difference(self, kind: str, answers: Values) -> tuple[list[Entry], list[Entry]]:
        """What is given up, and what is bought."""
        owned = Counter(entry.id for entry in self._owned(kind))
        wanted = Counter(filter(None, (answers.text(menu.id) for menu in self._menus[kind])))
        dropped = [self._entry(id) for id in (owned - wanted).elements()]
        added = [self._entry(id) for id in (wanted - owned).elements()]
        return dropped, added

    def _changed(self, scene: Sheet, answers: Values) -> Sheet:
        own_id = self.figure.character.id
        if answers.flag("dismiss"):
            return hiring.dismiss(scene, own_id, trash=answers.text("dismiss") == "trash")
        scene = self._settled(scene)
        group = self._group if answers.flag("group") else [self.figure]
        for kind in self._menus:
            dropped, added = self._difference(kind, answers)
            refit = partial(_refitted, dropped=dropped, added=added)
            for figure in group[:1] if kind == "gear" else group:
                scene = done_to(figure, refit)(scene)
        rename = partial(Sheet.changed, name=answers.text("name"), unit=answers.text("unit"))
        return self._settled(done_to(self.figure, rename)(scene))

    def _settled(self, scene: Sheet) -> Sheet:
        return treasury.settled_in_play(scene) if self.roster else scene

    def _line(self, cell: Input, answers: Values) -> list[Cell]:
        field = cell.blank
        if field.kind == "flag":
            return [cell]
        numbers: Text = ""
        if field.id.startswith("weapon") and answers.text(field.id):
            weapon = Weapon.of_entry(self._entry(answers.text(field.id)))
            numbers = weapon_text.in_brief(self.figure.rules, weapon, self.figure)
        return [Name(field.name, note=numbers), cell]

    def _layout(self, answers: Values, inputs: Mapping[str, Input]) -> list[Block]:
        lines = [self._line(cell, answers) for cell in inputs.values()]
        name, unit, *rest = lines
        blocks: list[Block] = [Columns([[Lines([name])], [Lines([unit])]]), Lines(rest)]
        if self.roster:
            return [*blocks, *hire_form.outlook(self._changed(self.roster.sheet, answers))]
        cost = prices.cost(self._changed(self.figure, answers)).total
        total = say("With this kit the figure costs {dollars}.", dollars=prices.dollars(cost))
        return [*blocks, Remark(total, "strong")]
