"""The fight board: whoever is up, the Initiative Grid, and a row for each fighter."""

from collections.abc import Sequence
from dataclasses import replace

from frontier_desk.games.twtw.character import Hero
from frontier_desk.games.twtw.fight import (
    declaring,
    initiative_grid,
    procedures,
    rulings,
    spending,
    turns,
)
from frontier_desk.games.twtw.fight.actions import (
    AttackFighter,
    Draw,
    DrawForNpcs,
    EndTurn,
    LayCounters,
    OtherDeed,
    PlaceCounters,
    Ready,
    Reload,
    Reveal,
)
from frontier_desk.games.twtw.fight.rules import ShowdownAction, ShowdownRules
from frontier_desk.games.twtw.fight.spending import Deed
from frontier_desk.games.twtw.fight.state import Showdown, ShowdownScene
from frontier_desk.games.twtw.rules import initiative, traits, weapons, wounds
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.allotments import NOTHING, QUICK
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS, PHASES
from frontier_desk.games.twtw.sheet.wounds import down_box, heal
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board, fighter_name
from frontier_desk.tabletop.fight.endings import casualty_list
from frontier_desk.tabletop.fight.fighter_cells import (
    condition_names,
    lent_by,
    link_for,
    more_button,
    side_name,
)
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.layout.ammunition import ammunition_cell
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Grid,
    Name,
    Section,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say, say_count

_WAITING_FOR = {
    "lay": say("{name} lays counters"),
    "draw": say("{name} draws"),
    "place": say("{name} chooses a phase"),
}


class ShowdownBoard(Board[Hero, Showdown]):
    """Whoever is up has a full card. Everyone has a row, with a menu."""

    rules = ShowdownRules()
    procedures = (procedures.DRAW, procedures.DRAW_FOR_NPCS, procedures.ATTACK, procedures.CHECK)

    def phase(self, scene: ShowdownScene) -> Text:
        """Who is up, and for which step."""
        fight = scene.fight
        if fight.stage != "running":
            return ""
        id = self.rules.whose_turn(scene)
        if id is None and fight.revealed:
            return say("everyone has acted")
        if id is None:
            return say("all counters are placed")
        stance = fight.stance(id)
        name = scene.name_of(id)
        if stance.step == "act" and stance.phase:
            return say("{phase}: {name} acts", phase=initiative.phase_name(stance.phase), name=name)
        return _WAITING_FOR[stance.step].but(arguments={"name": name})

    def label(self, scene: ShowdownScene, action: ShowdownAction) -> Text:
        """A few words for each action."""
        match action:
            case LayCounters():
                declared = CLASSES[action.stack.declared].name
                allotment = ALLOTMENTS[action.stack.allotment]
                return say("Lay {declared} ({allotment})", declared=declared, allotment=allotment)
            case Draw():
                return say("Draw ‹a card›")
            case DrawForNpcs():
                return say("Draw for the NPCs")
            case PlaceCounters():
                return initiative.phase_name(action.phase)
            case Reveal():
                return say("Reveal")
            case AttackFighter() if scene.fight.stance(action.fighter).attacked != "none":
                return say("Attack again")
            case AttackFighter():
                return say("Attack ‹verb›")
            case Reload():
                return say("Reload")
            case Ready():
                weapon = scene.member(action.fighter).get(action.weapon)
                return say("Ready {weapon}", weapon=weapon.title)
            case EndTurn():
                return say("End the turn")
            case OtherDeed():
                return say("As declared")
        return say("Next round") if scene.fight.round else say("Start the fight")

    def screen(self, scene: ShowdownScene) -> Sequence[Block]:
        """The first block stays even when it is empty, so that the others keep their places."""
        current = self.rules.whose_turn(scene)
        now: list[Block] = []
        if current:
            now.append(self._acting_card(scene, current))
            if shortcuts := self._shortcuts(scene):
                now.append(Buttons(shortcuts))
        grid = initiative_grid.section(scene, current)
        return [Columns([now]), grid, self._fighters(scene, current)]

    def aftermath(self, scene: ShowdownScene) -> Sequence[Block]:
        """Everyone's wounds."""
        return casualty_list(scene, say("Wounds to see to"), wounds.in_words)

    def public_fighter(self, scene: ShowdownScene, id: str) -> PublicFighter:
        """The phase is there for all to see, and the counters only once they are turned over."""
        sheet = scene.member(id)
        stance = scene.fight.stance(id)
        notes = []
        if stance.stack and scene.fight.revealed:
            notes.append(declaring.stack_name(stance.stack))
        elif stance.stack:
            notes.append(say("Face down"))
        return PublicFighter(
            looks=_looks(sheet.character),
            wounds=wounds.in_words(sheet),
            badge=PHASES[stance.phase] if stance.phase else "",
            notes=notes,
        )

    def public_order(self, scene: ShowdownScene) -> list[str]:
        """Phase by phase, and then those who have taken none."""
        placed = []
        for phase in PHASES:
            placed.extend(turns.in_phase(scene, phase))
        return list(dict.fromkeys([*placed, *scene.fight.ids]))

    def acts_next(self, scene: ShowdownScene) -> str | None:
        """Only after the reveal."""
        acting = self.acting(scene)
        if acting is None or not scene.fight.revealed:
            return None
        to_act = turns.at_step(scene, "act")
        for id in self.public_order(scene):
            if id != acting and id in to_act:
                return id
        return None

    def _shortcuts(self, scene: ShowdownScene) -> list[Button]:
        buttons = declaring.shortcuts(scene)
        if len(turns.npcs_at_step(scene, "draw")) > 1:
            buttons.append(self.button(scene, DrawForNpcs()))
        return buttons

    def _controls(self, scene: ShowdownScene, id: str) -> tuple[list[Button], Button | None]:
        """The buttons for a fighter's actions, and one menu for all the ways to lay counters."""
        step = scene.fight.stance(id).step
        actions = self.rules.legal_actions(scene, id)
        buttons = []
        for action in actions:
            if not isinstance(action, LayCounters):
                buttons.append(self.button(scene, action))
        has_time = spending.fits(scene.fight.stance(id), Deed(takes=QUICK))
        if actions and (step == "act" or (step == "done" and has_time)):
            buttons.insert(1, Button(say("Act…"), rulings.describe_deed(scene, id)))
        if not any(isinstance(action, LayCounters) for action in actions):
            return buttons, None
        text = say("Lay counters") if step == "lay" else say("Change counters")
        return buttons, declaring.menu_button(text, [id])

    def _acting_card(self, scene: ShowdownScene, id: str) -> TraitCard:
        buttons, counters_menu = self._controls(scene, id)
        if counters_menu:
            buttons.append(counters_menu)
        about = [side_name(scene, id)]
        lines: list[list[Cell]] = [[_progress(scene, id), *buttons]]
        dice = traits.dice(scene.member(id), "reflexes")
        about.append(joined([traits.name(scene.rules, "reflexes"), dice.code], " "))
        lines.extend(_gun_and_wound_lines(scene, id))
        lines.append([Name(""), *rulings.buttons(scene, id)])
        phase = scene.fight.stance(id).phase
        badge = Name(PHASES[phase]) if phase else None
        head = [fighter_name(scene, id, joined(about)), _counters(scene, id)]
        return TraitCard(head, lines, current=True, badge=badge)

    def _fighters(self, scene: ShowdownScene, current: str | None) -> Section:
        ids = self.rules.order(scene)
        rows = [self._row(scene, id) for id in ids]
        place = ids.index(current) if current else None
        grid = Grid([], rows, (14, 6, 12, 3, 2), current=place)
        return Section(say("Fighters"), [grid], anchor="order")

    def _row(self, scene: ShowdownScene, id: str) -> list[Cell]:
        sheet = scene.member(id)
        buttons, counters_menu = self._controls(scene, id)
        buttons.extend(rulings.buttons(scene, id))
        about = [side_name(scene, id)]
        if sheet.character.wounds:
            about.append(say_count("{count} wound", "{count} wounds", len(sheet.character.wounds)))
            for index, wound in enumerate(sheet.character.wounds):
                buttons.append(link_for(id, say("Heal: {wound}", wound=wound.title), heal(index)))
        about.extend(condition_names(scene, id))
        progress: Cell = _progress(scene, id)
        if counters_menu:
            progress = replace(counters_menu, look="link")
        return [
            fighter_name(scene, id, joined(about)),
            _counters(scene, id),
            progress,
            lent_by(id, down_box(sheet)),
            more_button(scene, id, buttons),
        ]


def _looks(hero: Hero) -> Text:
    if hero.status == "dead":
        return public.DEAD
    if hero.down:
        return public.DOWN
    return public.HURT if hero.wounds else public.UNHURT


def _counters(scene: ShowdownScene, id: str) -> Name:
    """Before the reveal the Judge can peek, by pointing at them, unless players are looking."""
    stack = scene.fight.stance(id).stack
    if stack is None:
        return Name("")
    faces = declaring.stack_name(stack)
    if scene.fight.revealed:
        return Name(faces)
    # Players lay their counters at this screen, so a passing pointer must not turn them over.
    hint = say("Click to look at them, or to change them.")
    return Name(say("Face down"), rulings.overrule(scene, id), why=hint, tone="quiet")


def _progress(scene: ShowdownScene, id: str) -> Name:
    """How far a fighter has got in this round."""
    stance = scene.fight.stance(id)
    if stance.done:
        return _deed(scene, id)
    if stance.spent != NOTHING:
        return Name(
            joined([_deed(scene, id).text, say("{actions} used", actions=stance.spent.in_words)])
        )
    if stance.step == "lay" and scene.fight.stage == "running" and scene.stands(id):
        return Name(say("Has yet to declare"), tone="quiet")
    facts: list[Text] = []
    if stance.result is not None:
        facts.append(say("Drew {result}", result=stance.result))
    if stance.phase:
        facts.append(initiative.phase_name(stance.phase))
    if stance.late:
        facts.append(say("acts last"))
    return Name(joined(facts))


def _deed(scene: ShowdownScene, id: str) -> Name:
    stance = scene.fight.stance(id)
    did = stance.did
    if stance.target:
        did = say("Attacked {name}: {result}", name=scene.name_of(stance.target), result=did)
    if not stance.spent.fit(stance.allotment):
        return Name(say("{deed} (more than the allotment)", deed=did), tone="warning")
    if stance.misfit is None:
        return Name(did or say("Done for this round"))
    really = CLASSES[stance.misfit].name
    flagged = say("{deed} (classed as {really}, not as declared)", deed=did, really=really)
    return Name(flagged, tone="warning")


def _gun_and_wound_lines(scene: ShowdownScene, id: str) -> list[list[Cell]]:
    """Each has a line with what changes it."""
    sheet = scene.member(id)
    lines: list[list[Cell]] = []
    for gun in weapons.carried(sheet):
        if gun.capacity:
            rounds = lent_by(id, ammunition_cell(sheet, gun.held))
            lines.append([Name(gun.title, tone="quiet"), rounds])
    for index, wound in enumerate(sheet.character.wounds):
        penalty = say("penalty {penalty}", penalty=wound.penalty) if wound.penalty else ""
        lines.append([Name(wound.title, note=penalty), link_for(id, say("Heal"), heal(index))])
    return lines
