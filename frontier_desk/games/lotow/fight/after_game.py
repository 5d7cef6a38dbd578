"""The whole after-game of a finished fight: injuries, experience, advances and loot."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.fight import forces
from frontier_desk.games.lotow.fight.forces import Band
from frontier_desk.games.lotow.fight.state import Reckoning, SkirmishScene
from frontier_desk.games.lotow.posse import advances, injuries, prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile, riding
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.dice.chance import Chance, Labelled, thrown_by
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.state import SIDES, Side
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Part

_WINNERS: dict[str, Side | Literal[""]] = {"": "", "posse": "posse", "opposition": "opposition"}


def foes_felled(scene: SkirmishScene, id: str) -> list[str]:
    """A figure's kills, less any on its own side."""
    side = scene.fight.fighter(id).side
    return [other for other in forces.kills(scene, id) if scene.fight.fighter(other).side != side]


def side_name(scene: SkirmishScene, side: str) -> Text:
    """The side's posses, or else what any fight calls it."""
    names = [band.name for band in forces.bands(scene) if band.side == side]
    return joined(names, ", ") or SIDES[side]


def verdict(scene: SkirmishScene, winner: str) -> Text:
    """Who won, in words."""
    if not winner:
        return say("Neither side wins")
    return say("The game goes to {name}", name=side_name(scene, winner))


class _AfterGame:
    """Works through the steps, keeping the scene so far and a line for each thing that happens."""

    def __init__(self, scene: SkirmishScene, winner: str, chance: Chance) -> None:
        self.scene = scene
        self.lines: dict[str, tuple[Text, ...]] = {}
        self._finished = scene
        self._winner = winner
        self._chance = chance

    def run_for(self, band: Band) -> None:
        """In the order of the rules."""
        casualties = forces.casualties(self._finished)
        bills = []
        for id in band.ids:
            if id in casualties:
                bills.extend(self._injure(id, told_of=id))
            for horse in riding.horses(self.scene.member(id)):
                if not profile.wounds_left(horse):
                    self._injure(horse.character.id, told_of=id)
        living = [id for id in band.ids if self.scene.member(id).status != "dead"]
        for id in living:
            self.scene = self.scene.on_member(id, riding.rested)
            self._award(id, won=band.side == self._winner)
        for id in living:
            self._advance(id, band, living)
        if band.posse:
            standing = [self._finished.member(id) for id in band.ids if id not in casualties]
            self._pay(band.posse, standing, bills, won=band.side == self._winner)

    def _tell(self, id: str, line: Text) -> None:
        self.lines[id] = (*self.lines.get(id, ()), line)

    def _dice_of(self, id: str) -> Chance:
        thrown_by(self._chance, id)
        return Labelled(self._chance, self.scene.name_of(id))

    def _injure(self, id: str, told_of: str) -> list[Part]:
        """Gives what the posse must pay for it."""
        figure = self.scene.member(id)
        if figure.status == "dead":
            return []
        fate = injuries.roll(figure, self._dice_of(id))
        if fate.row.dead:
            self._settle_for(told_of)
            self.scene = self.scene.told(say("{name} is dead.", name=figure.character.title))
        self.scene = self.scene.on_member(id, fate.suffered_by)
        animal = figure.character.title if id != told_of else ""
        self._tell(told_of, joined([animal, fate.row.name], ": "))
        return [Part(joined([figure.character.title, fate.row.name], ": "), -fate.costs)]

    def _settle_for(self, id: str) -> None:
        """A dead horse has no price any more, so its posse pays first."""
        if posse := forces.band_of(self._finished, id).posse:
            self.scene = self.scene.on_member(posse.character.id, treasury.settled)

    def _award(self, id: str, *, won: bool) -> None:
        figure = self.scene.member(id)
        if figure.character.creature or profile.rank(figure) == "hired-gun":
            return
        number = figure.options.number
        points = number("game-experience")
        if profile.is_hero(figure):
            points += number("kill-experience") * len(foes_felled(self._finished, id))
        if won and profile.rank(figure) == "leader":
            points += number("victory-experience")
        if points:
            gain = partial(ledger.award, note=self.scene.fight.title, amount=points)
            self.scene = self.scene.on_member(id, gain)
            self._tell(id, say("+{points} XP", points=points))

    def _advance(self, id: str, band: Band, living: Sequence[str]) -> None:
        """Henchmen of one group who are due an advance share a roll."""
        while advances.due(figure := self.scene.member(id)):
            group = [figure]
            if band.posse:
                group = PosseFigures(self.scene.member(band.posse.character.id)).group_of(figure)
            due = [mate for mate in group if mate.character.id in living and advances.due(mate)]
            advance = advances.roll(figure, self._dice_of(id))
            self.scene = advances.give(self.scene, due, advance)
            for mate in advance.gainers(due):
                self._tell(mate.character.id, advance.name)

    def _pay(
        self, posse: Sheet, standing: Sequence[Sheet], bills: Sequence[Part], *, won: bool
    ) -> None:
        id = posse.character.id
        fought = [
            figure for figure in PosseFigures(self.scene.member(id)).fit if self._fought(figure)
        ]
        dice = self._dice_of(id)
        takings = [
            treasury.loot(posse, standing, dice, won=won),
            treasury.winnings(fought, dice),
            treasury.retainers(fought),
            *bills,
        ]
        self.scene = self.scene.on_member(id, partial(treasury.bank, takings=takings))
        self.lines[id] = tuple(prices.itemized(takings))

    def _fought(self, figure: Sheet) -> bool:
        return figure.character.id in self.scene.fight.ids


def is_due(scene: SkirmishScene) -> bool:
    """Once for each fight. The first release kept no casualties, and left it to the players."""
    fight = scene.fight
    is_over = fight.stage == "finished" and fight.casualties is not None
    return is_over and fight.reckoning is None and bool(forces.bands(scene))


def winner_field(scene: SkirmishScene) -> Field:
    """Starts with the side that is left, if one is."""
    sides = {"": say("Neither side"), **{side: side_name(scene, side) for side in SIDES}}
    return choice("winner", say("Winner"), sides, scene.winner)


def _run(scene: SkirmishScene, inputs: Values, chance: Chance) -> Outcome:
    if not is_due(scene):
        raise Refusal(say("The after-game is run once, when the fight has ended."))
    winner = _WINNERS[inputs.text("winner")]
    after_game = _AfterGame(scene, winner, chance)
    for band in forces.bands(scene):
        after_game.run_for(band)
    after = after_game.scene
    deaths = after.fight.story[len(scene.fight.story) :]

    def change(present: SkirmishScene) -> SkirmishScene:
        fight = present.fight.but(reckoning=Reckoning(winner, after_game.lines))
        return present.but(members=after.members, fight=fight).told(*deaths)

    return Outcome("settled", verdict(scene, winner), steps=deaths, change=change)


AFTER_GAME: Procedure[SkirmishScene] = Procedure(
    id="after-game",
    name=say("After the game"),
    run=_run,
    outcomes={"settled": say("Settled")},
    inputs=lambda scene, inputs: [winner_field(scene)],
    summary=say("Rolls the injuries, awards experience, rolls the advances and banks the loot."),
    has_odds=False,
    listed=is_due,
)
