"""When a figure advances, and what the roll gives it."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from frontier_desk.games.lotow.character import MOST, Model, OpenAdvance, Sheet, figure_of
from frontier_desk.games.lotow.roller.figure_choice import done_to
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import PosseList, Skill
from frontier_desk.games.lotow.rules.tables import NumberedRow
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fight.scene import AnyScene
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rules.entries import Entry, Rating

S = TypeVar("S", bound=AnyScene)


@immutable(kw_only=True)
class HeroAdvance(NumberedRow):
    """A row of the heroes' table. The henchmen's has some of the same columns."""

    table_id = "hero-advances"

    raises: str
    skill: str
    promotes: bool

    @property
    def instead(self) -> str:
        """The other characteristic that it may improve."""
        return self.row.values.text("or")

    @property
    def die_chooses(self) -> bool:
        """Whether a die picks one of the two, and not the player."""
        return self.row.values.flag("rolled")


@immutable(kw_only=True)
class HenchmanAdvance(HeroAdvance):
    """A row of the henchmen's table."""

    table_id = "henchman-advances"


@immutable
class Advance:
    """What a roll has given. A skill, or more than one characteristic, leaves a choice."""

    name: Text
    ratings: Sequence[Rating] = ()
    skill: str = ""
    promotes: bool = False

    @property
    def choice(self) -> OpenAdvance | None:
        """What the player has still to decide, if anything."""
        if self.skill or len(self.ratings) > 1:
            return OpenAdvance(tuple(rating.id for rating in self.ratings), self.skill)
        return None

    def gainers(self, group: Sequence[Sheet]) -> Sequence[Sheet]:
        """A whole group gains it, but only the first of them becomes a hero."""
        return group[:1] if self.promotes else group


def thresholds(figure: Sheet) -> list[int]:
    """The experience at which it advances. What its type starts beyond earns nothing."""
    if figure.character.creature or profile.rank(figure) == "hired-gun":
        return []
    option = "hero-advances" if profile.is_hero(figure) else "henchman-advances"
    listed = map(int, re.findall(r"[0-9]{1,6}", figure.options.text(option)))
    return sorted(points for points in listed if points > profile.type_of(figure).experience)


def due(figure: Sheet) -> int:
    """How many advances it has earned and not yet rolled."""
    earned = sum(points <= figure.character.balance for points in thresholds(figure)[:MOST])
    return max(0, earned - figure_of(figure).advances)


def roll(figure: Sheet, chance: Chance) -> Advance:
    """If what is rolled can get no better, any other characteristic may be chosen."""
    table = HeroAdvance if profile.is_hero(figure) else HenchmanAdvance
    row = table.rolled(figure.rules, chance)
    if row.promotes or row.skill:
        return Advance(row.name, skill=row.skill, promotes=row.promotes)
    rolled = profile.ratings_named(figure.rules, row.raises, row.instead)
    if row.die_chooses and rolled:
        face = chance.throw(Total("d6"), row.name, aside=True)
        rolled = [rolled[(face - 1) * len(rolled) // 6]]
    ratings = [rating for rating in rolled if profile.can_improve(figure, rating)]
    if len(ratings) == 1:
        return Advance(say("Improve {name}", name=ratings[0].name), ratings)
    if ratings or not rolled:
        return Advance(row.name, ratings)
    others = [each for each in figure.rules.group("profile") if profile.can_improve(figure, each)]
    return Advance(say("Any characteristic"), others)


def _advanced(figure: Sheet, advance: Advance) -> Sheet:
    own = figure_of(figure)
    figure = figure.changed(advances=min(MOST, own.advances + 1))
    if advance.promotes:
        return figure.changed(promoted=True, unit="")
    if advance.choice:
        return figure.changed(open_advances=(*own.open_advances, advance.choice))
    for rating in advance.ratings:
        figure = profile.improved(figure, rating)
    return figure


def give(scene: S, group: Sequence[Sheet], advance: Advance) -> S:
    """Writes it on the sheets of those who gain it."""
    for figure in advance.gainers(group):
        scene = done_to(figure, partial(_advanced, advance=advance))(scene)
    return scene


def choose(scene: S, group: Sequence[Sheet], choice: OpenAdvance, gain: Change[Model]) -> S:
    """Makes a choice for all of a group who have it open. The first of them must."""

    def chosen(figure: Sheet) -> Sheet:
        waiting = list(figure_of(figure).open_advances)
        if choice in waiting:
            waiting.remove(choice)
            return gain(figure).changed(open_advances=tuple(waiting))
        if figure.character.id == group[0].character.id:
            name = figure.character.title
            raise Refusal(say("{name} has already taken this advance.", name=name))
        return figure

    for figure in group:
        scene = done_to(figure, chosen)(scene)
    return scene


def skills_on_offer(figure: Sheet, choice: OpenAdvance, posse_list: PosseList) -> list[Entry]:
    """From the list's preferred tables if the roll says so, unless those have nothing left."""
    allowed = [entry for entry in figure.rules.offered("skill") if not entry.banned]
    new = [entry for entry in allowed if not figure.taken(entry.id)]
    if choice.skill != "preferred":
        return new
    return [entry for entry in new if posse_list.prefers(Skill.of_entry(entry))] or new
