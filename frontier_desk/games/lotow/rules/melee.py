"""A fight hand to hand, with the pulp modifiers for weapons."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from frontier_desk.games.lotow.character import Figure, Model, Sheet
from frontier_desk.games.lotow.roller import checks
from frontier_desk.games.lotow.roller.figure_choice import (
    done_to,
    fame_to_wound,
    subject,
    subject_inputs,
)
from frontier_desk.games.lotow.rules import profile, weapon_text
from frontier_desk.games.lotow.rules.tables import Grip
from frontier_desk.games.lotow.rules.throws import SIX, Best, Pool, Reach
from frontier_desk.games.lotow.rules.wounds import (
    Blow,
    Target,
    Wounding,
    needed_to_wound,
    roll_to_wound,
    wound_headline,
)
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Grid, Name
from frontier_desk.tabletop.messages import Text, joined, say, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

OUTCOMES: dict[str, Text] = {
    "falls": say("Loses and goes down"),
    "hurt": say("Loses and is wounded"),
    "loses": say("Is pushed back"),
    "wins": say("Pushes the foe back"),
    "wounds": say("Wins and wounds"),
    "fells": say("Puts the foe down"),
}
WON = ("wins", "wounds", "fells")
_WAIVED_BY = {"unarmed": "pugilist", "two-handed": "strongman"}
_FOE_RATINGS = ("fightin", "strength", "grit", "attacks", "wounds", "pluck")


class _Stranger(Figure, frozen=True, kw_only=True):
    """A foe who has no sheet."""

    @property
    def title(self) -> Text:
        return say("The foe")


@dataclass(frozen=True)
class Brawler:
    sheet: Sheet
    grip: str
    """A row of the table of weapons in a fight."""
    charging: bool = False

    @cached_property
    def modifiers(self) -> Values:
        row = self.sheet.rules.tables["fighting"].row(self.grip).values
        if self.grip in _WAIVED_BY and profile.knows(self.sheet, _WAIVED_BY[self.grip]):
            return Values({id: max(0, row.number(id)) for id in ("win", "wound")})
        return row

    @property
    def to_win(self) -> int:
        bonus = sum(part.amount for part in self.sheet.bonuses("fight-win"))
        return self.modifiers.number("win") + bonus

    @property
    def attacks(self) -> int:
        fury = self.charging and profile.knows(self.sheet, "fury")
        return profile.stat(self.sheet, "attacks") + fury

    @property
    def dice(self) -> Best:
        sabre = self.grip == "hand" and any(w.flag("sabre") for w in self.sheet.held("weapon"))
        return Best(self.attacks, sabre and profile.knows(self.sheet, "swordsman"))

    @property
    def blow(self) -> Blow:
        bonus = sum(part.amount for part in self.sheet.bonuses("fight-wound"))
        return Blow(
            profile.stat(self.sheet, "strength"),
            self.modifiers.number("wound") + bonus,
            never_worse_than_even=profile.knows(self.sheet, "sidewinder"),
            dirty=profile.knows(self.sheet, "dirty-fighter"),
        )


@dataclass(frozen=True)
class Corner:
    """One side of a fight. The first brawler takes its wounds."""

    brawlers: Sequence[Brawler]
    banner: bool = False
    trapped: bool = False
    fame: int = 0
    """The most that the first brawler will spend to win."""

    @property
    def first(self) -> Sheet:
        return self.brawlers[0].sheet

    @cached_property
    def fightin(self) -> int:
        return max(profile.stat(brawler.sheet, "fightin") for brawler in self.brawlers)

    def shifted(self, score: int, points: int) -> int:
        """Fame cannot turn a die past 6."""
        best = SIX + max(each.to_win for each in self.brawlers)
        return min(best, score + points * self.first.options.number("fame-shift"))

    def score(self, chance: Chance) -> int:
        return max(
            chance.throw(each.dice, say("{name}, to win", name=each.sheet.character.title))
            + each.to_win
            for each in self.brawlers
        )


def grips(figure: Sheet) -> list[str]:
    """The ways in which a figure can fight, the one most likely to win first."""
    weapons = figure.held("weapon")
    found = [weapon.text("fighting") for weapon in weapons if weapon.text("fighting")]
    long_gun = any(weapon.text("family") in ("rifle", "longarm") for weapon in weapons)
    if long_gun and any(weapon.flag("fixes") for weapon in weapons):
        found.append("hand")

    def worth(grip: str) -> tuple[int, int]:
        modifiers = Brawler(figure, grip).modifiers
        return modifiers.number("win"), modifiers.number("wound")

    return sorted(dict.fromkeys([*found, "unarmed"]), key=worth, reverse=True)


def grip_name(figure: Sheet, grip: str) -> Text:
    return figure.rules.tables["fighting"].row(grip).name


def grip_caption(figure: Sheet, grip: str) -> Text:
    modifiers = weapon_text.modifiers(
        replace(Grip.find(figure.rules, grip), **Brawler(figure, grip).modifiers.given)
    )
    return say("{weapon}: {modifiers}", weapon=grip_name(figure, grip), modifiers=modifiers)


def grip_input(id: str, name: Text, figure: Sheet) -> Field:
    """Anyone can pick something up, so every way is offered."""
    every = figure.rules.tables["fighting"].choices
    return choice(id, name, {"": say("The best at hand"), **every})


def brawler(figure: Sheet, grip: str = "", charging: bool = False) -> Brawler:
    return Brawler(figure, grip or grips(figure)[0], charging)


def situation_inputs() -> list[Field]:
    trapped = say("A loser who cannot back away takes double strikes.")
    return [
        flag("banner", say("A friendly banner within 3”"), place="more"),
        flag("foe-banner", say("The foe’s banner within 3”"), place="more"),
        flag("trapped", say("Trapped"), place="more", summary=trapped),
        flag("foe-trapped", say("The foe is trapped"), place="more", summary=trapped),
    ]


def fame_inputs(id: str, figure: Sheet) -> list[Field]:
    if not (left := profile.fame_left(figure)):
        return []
    name = say("{name}’s Fame, at most", name=figure.character.title)
    return [number(id, name, 0, 0, left, summary=say("Spent only to get ahead in the fight."))]


def _outbid(corners: Sequence[Corner], standing: list[tuple[int, int]]) -> list[int]:
    """By turns, a side that is not ahead buys the lead if it can. Gives the Fame spent."""
    spent = [0, 0]
    for side in (0, 1) * SIX:
        corner, (score, fightin) = corners[side], standing[side]
        for points in range(corner.fame - spent[side] + 1):
            if (shifted := (corner.shifted(score, points), fightin)) > standing[1 - side]:
                standing[side] = shifted
                spent[side] += points
                break
    return spent


def _duel(own: Corner, foe: Corner, chance: Chance) -> tuple[bool, list[int]]:
    """Whether `own` wins, and each side's Fame spent.

    A banner throws one die again for a side that is not winning, the loser's first.
    """
    corners = (own, foe)
    standing = [(corner.score(chance), corner.fightin) for corner in corners]
    for side in sorted((0, 1), key=standing.__getitem__):
        corner = corners[side]
        if corner.banner and standing[side] <= standing[1 - side]:
            again = chance.throw(Best(1), say("Again, for the banner")) + corner.brawlers[0].to_win
            standing[side] = max(standing[side], (again, corner.fightin))
    spent = _outbid(corners, standing) if own.fame or foe.fame else [0, 0]
    if standing[0] == standing[1]:
        purpose = say("A tie: {name} wins on 4+", name=own.first.character.title)
        return bool(chance.throw(Pool(1, 4), purpose).dice), spent
    return standing[0] > standing[1], spent


def _dares_strike(striker: Sheet, loser: Sheet, chance: Chance) -> bool:
    if not profile.knows(loser, "repartee"):
        return True
    needed = checks.needed_for(striker, profile.breakdown(striker, "pluck"))
    purpose = say("{name}’s Pluck, against Repartee", name=striker.character.title)
    return chance.throw(Reach(needed, 2), purpose) == needed


def _strike(striker: Brawler, loser: Corner, chance: Chance) -> Wounding:
    grit, strikes = profile.stat(loser.first, "grit"), striker.attacks * (2 if loser.trapped else 1)
    return roll_to_wound(striker.sheet.rules, striker.blow, grit, strikes, chance)


def fight(own: Corner, foe: Corner, chance: Chance) -> Outcome:
    """Its change spends the Fame; the wounds are for the board to mark."""
    won, spent = _duel(own, foe, chance)
    winner, loser = (own, foe) if won else (foe, own)
    strikers = [each for each in winner.brawlers if _dares_strike(each.sheet, loser.first, chance)]
    target, strikes = Target.of(loser.first), [_strike(each, loser, chance) for each in strikers]
    wounds = sum(each.wounds for each in strikes)
    bids = [(corner.first, fame) for corner, fame in zip((own, foe), spent, strict=True) if fame]

    def pay(scene: Sheet) -> Sheet:
        for figure, fame in bids:
            scene = done_to(figure, partial(profile.spend_fame, points=fame))(scene)
        return scene

    steps = [
        say("{name} spends {fame} Fame.", name=figure.character.title, fame=fame)
        for figure, fame in bids
    ]
    steps.append(say("{name} wins the fight.", name=winner.first.character.title))
    if len(strikers) < len(winner.brawlers):
        steps.append(say("{name}’s Repartee stays a foe’s hand.", name=target.name))
    then = []
    if wounds < target.wounds:
        steps += [] if loser.trapped else [say("{name} backs away 1”.", name=target.name)]
        for each, strike in zip(strikers, strikes, strict=True):
            bid = spent[0 if won else 1] if each.sheet is winner.first else 0
            striker = profile.spend_fame(each.sheet, bid) if bid else each.sheet
            then += fame_to_wound(striker, strike.shortfalls, target, shot=False)
    harm = (wounds > 0) + (wounds >= target.wounds)
    word = (WON if won else ("loses", "hurt", "falls"))[harm]
    headline = (
        wound_headline(target, wounds) if wounds else say("{name} gives ground", name=target.name)
    )
    return Outcome(word, headline, {"won": won, "wounds": wounds}, steps, pay, then)


def tale_of_the_tape(own: Corner, foe: Corner) -> Grid:
    rows = []
    for corner, other in ((own, foe), (foe, own)):
        grit = profile.stat(other.first, "grit")
        for each in corner.brawlers:
            dice = joined([f"{each.attacks}d6", signed(each.to_win) if each.to_win else ""], "")
            wounds_on = needed_to_wound(each.sheet.rules, each.blow, grit).caption
            name = Name(each.sheet.character.title, why=grip_caption(each.sheet, each.grip))
            rows.append([name, Name(dice), Name(wounds_on)])
    return Grid(["", say("To win"), say("To wound")], rows, (4, 3, 3))


def _inputs(scene: Sheet, inputs: Values) -> Sequence[Field]:
    talks = profile.knows(subject(scene, inputs), "repartee")
    ratings = (scene.rules.ratings[id] for id in _FOE_RATINGS if talks or id != "pluck")
    foe = [
        number(f"foe-{each.id}", say("Foe’s {name}", name=each.name), each.blank, 1, each.most)
        for each in ratings
    ]
    weapons = scene.rules.tables["fighting"].choices
    return [
        *subject_inputs(scene),
        grip_input("weapon", say("Weapon"), scene),
        choice("foe-weapon", say("Foe’s weapon"), weapons, "hand"),
        *foe,
        *fame_inputs("fame", subject(scene, inputs)),
        flag("charging", say("Charging"), place="more"),
        *situation_inputs(),
    ]


def _corners(scene: Sheet, inputs: Values) -> tuple[Corner, Corner]:
    ratings = {id: level for id in _FOE_RATINGS if (level := inputs.number(f"foe-{id}"))}
    stranger = scene.with_character(_Stranger(id="foe", ratings=ratings))
    own = brawler(subject(scene, inputs), inputs.text("weapon"), inputs.flag("charging"))
    foe = Brawler(stranger, inputs.text("foe-weapon"))
    return (
        Corner([own], inputs.flag("banner"), inputs.flag("trapped"), inputs.number("fame")),
        Corner([foe], inputs.flag("foe-banner"), inputs.flag("foe-trapped")),
    )


def _preview(scene: Sheet, inputs: Values) -> Sequence[Block]:
    return [tale_of_the_tape(*_corners(scene, inputs))]


FIGHT: Procedure[Scene[Model]] = Procedure(
    id="fight",
    name=say("Fight"),
    run=lambda scene, inputs, chance: fight(*_corners(scene, inputs), chance),
    outcomes=OUTCOMES,
    inputs=_inputs,
    preview=_preview,
    good=WON,
    watch=("fells", "falls"),
    needs_character=False,
)
