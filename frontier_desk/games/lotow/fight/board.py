"""The fight board: the step of the turn, whoever acts, the order, and the guns and vehicles."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.lotow.character import Model, figure_of
from frontier_desk.games.lotow.fight import (
    aftermath,
    arms,
    fighter_cards,
    forces,
    heroics,
    machine_cards,
    machines,
    targets,
    turns,
)
from frontier_desk.games.lotow.fight.actions.checks import SpendFortune, TryPluck, roll_for
from frontier_desk.games.lotow.fight.actions.melee import Brawl, Charge
from frontier_desk.games.lotow.fight.actions.shooting import FireMortar, Shoot
from frontier_desk.games.lotow.fight.actions.turn import (
    BreakOrder,
    Dash,
    DealCards,
    GoTo,
    HoldFire,
    March,
)
from frontier_desk.games.lotow.fight.procedures import checks, melee, shooting
from frontier_desk.games.lotow.fight.rules import SkirmishAction, SkirmishRules
from frontier_desk.games.lotow.fight.state import MOVES, STEPS, Due, Skirmish, SkirmishScene
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.rolls import REASONS
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board, action_button, fight_edit
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Lines,
    Name,
    Remark,
    Strip,
    Tile,
)
from frontier_desk.tabletop.messages import Text, joined, say, say_count


class SkirmishBoard(Board[Model, Skirmish]):
    """Whoever acts has a card and buttons. Everyone has a row, with a menu."""

    rules = SkirmishRules()
    procedures = (
        checks.DEAL,
        shooting.SHOOT,
        shooting.MORTAR,
        shooting.HITS,
        checks.FAMOUS_WOUND,
        melee.CHARGE,
        melee.FIGHT,
        checks.PLUCK,
        checks.FORTUNE,
        checks.ARCHAEOLOGY,
        checks.JUMP,
        checks.DASH,
        checks.BREAKDOWN,
        checks.FREE_CART,
        *aftermath.PROCEDURES,
    )

    def phase(self, scene: SkirmishScene) -> Text:
        """The step, and who is to act in it."""
        if scene.fight.stage != "running":
            return ""
        id = self.rules.whose_turn(scene)
        return joined([STEPS[scene.fight.step], scene.name_of(id) if id else ""])

    def label(self, scene: SkirmishScene, action: SkirmishAction) -> Text:
        """A few words for each action."""
        match action:
            case Shoot():
                arm = arms.find(scene, action.fighter, action.weapon)
                target = targets.name_of(scene, action.target)
                return say("Fire at {target}: {weapon}", target=target, weapon=arm.name)
            case FireMortar():
                arm = arms.find(scene, action.fighter, action.weapon)
                return say("Fire: {weapon}", weapon=arm.name)
            case Charge():
                return say("Charge {target}", target=scene.name_of(action.target))
            case Brawl():
                return say("Fight {target}", target=scene.name_of(action.target))
            case Dash():
                return checks.DASH.name
            case March():
                return _march_label(scene, action)
            case HoldFire():
                return say("All hold fire") if len(action.fighters) > 1 else say("Hold fire")
            case GoTo():
                return say("On to: {step}", step=STEPS[action.step])
            case BreakOrder():
                return action.title(scene)
            case SpendFortune() | TryPluck():
                return _due_label(scene, action)
        return checks.DEAL.name

    def next_step(self, scene: SkirmishScene) -> Button:
        """Nothing can be dealt until there is a figure."""
        if scene.fight.stage == "prepared" and not scene.standing:
            return replace(self.button(scene, DealCards()), look="primary", enabled=False)
        return super().next_step(scene)

    def screen(self, scene: SkirmishScene) -> Sequence[Block]:
        """What comes and goes has a column of its own, so that the long order is not rebuilt."""
        if not forces.bands(scene):
            return [Remark(say("Add a posse to each side, or single figures."))]
        return [
            Columns([self._now(scene)]),
            fighter_cards.order(scene),
            *machine_cards.section(scene),
            fighter_cards.tally(scene),
        ]

    def closing_step(self, scene: SkirmishScene) -> Button | None:
        """The after-game."""
        return aftermath.run_button(scene)

    def aftermath(self, scene: SkirmishScene) -> Sequence[Block]:
        """Injuries, experience and loot."""
        return aftermath.blocks(scene)

    def public_fighter(self, scene: SkirmishScene, id: str) -> PublicFighter:
        """The cards lie face up. Wounds from before the first deal are not this game's."""
        if id not in forces.figures(scene):
            return PublicFighter(looks="")
        figure = scene.member(id)
        taken = min(figure_of(figure).wounds_taken, profile.stat(figure, "wounds"))
        shown = PublicFighter(
            looks=_looks(scene, id),
            cards=[place.card for place in scene.fight.order if id in place.ids and place.card],
            notes=[say("In a fight")] if forces.opponents(scene, id) else [],
        )
        if not scene.fight.round:
            return shown
        wounds = say_count("{count} wound", "{count} wounds", taken) if taken else ""
        return replace(shown, wounds=wounds, track=cells.track(figure, "wounds").marks)

    def acts_next(self, scene: SkirmishScene) -> str | None:
        """A unit moves as one, but shoots and fights one figure at a time."""
        acting = turns.acting(scene)
        together = acting if scene.fight.step == "move" else acting[:1]
        return next((id for id in turns.waiting(scene) if id not in together), None)

    def _now(self, scene: SkirmishScene) -> list[Block]:
        fight = scene.fight
        if fight.stage == "prepared":
            return [Remark(say("The first deal restores everyone’s Wounds, Fame and Fortune."))]
        if fight.stage == "finished":
            return []
        tiles = []
        for number, (step, name) in enumerate(STEPS.items(), 1):
            tiles.append(Tile(str(number), name, "strong" if step == fight.step else "quiet"))
        blocks: list[Block] = [Strip(tiles, len(tiles))]
        if due := turns.due(scene):
            blocks.append(Lines([_due_line(scene, each) for each in due]))
        if acting := turns.acting(scene):
            blocks.append(fighter_cards.acting_card(scene, acting))
            blocks.append(Buttons(self._choices(scene, acting[0])))
        if links := heroics.buttons(scene):
            blocks.append(Buttons(links))
        return blocks

    def _choices(self, scene: SkirmishScene, id: str) -> list[Button]:
        """Breaking the order has a row of its own, for all the heroes."""
        actions = self.rules.legal_actions(scene, id)
        buttons = [self.button(scene, each) for each in actions if not isinstance(each, BreakOrder)]
        step = turns.following(scene)
        skip = action_button(say("Skip to: {step}", step=STEPS[step]), GoTo(step))
        return [*buttons, replace(skip, look="link")]


def _march_label(scene: SkirmishScene, march: March) -> Text:
    """A crew's buttons name what it moves."""
    machine = machines.moved_by(scene, march.fighters[0])
    if machine is None:
        return MOVES[march.move]
    name = machine.kit.entry.name
    if march.move == "none":
        return say("{machine} stays", machine=name)
    if pace := machines.pace(scene, machine):
        return say("{machine} moves {pace}", machine=name, pace=pace)
    if march.move == "half":
        return say("Carry it a half move")
    return say("Carry it a full move")


def _due_label(scene: SkirmishScene, roll: SpendFortune | TryPluck) -> Text:
    trial = REASONS[roll.reason] if isinstance(roll, TryPluck) else say("Fortune")
    return joined([scene.name_of(roll.fighter), trial], ": ")


def _due_line(scene: SkirmishScene, due: Due) -> list[Cell]:
    roll = roll_for(due)
    skip = fight_edit(say("Skip a roll"), lambda fight: fight.without_due(due))
    return [
        Name(_due_label(scene, roll), tone="warning"),
        action_button(say("Roll"), roll),
        Button(say("Skip"), skip, "link"),
    ]


def _looks(scene: SkirmishScene, id: str) -> Text:
    figure = scene.member(id)
    if figure.character.status == "dead":
        return public.DEAD
    if scene.fight.is_out(figure):
        return public.DOWN
    if scene.fight.fighter(id).fled:
        return say("fled")
    if scene.fight.round and figure_of(figure).wounds_taken:
        return public.HURT
    return public.UNHURT
