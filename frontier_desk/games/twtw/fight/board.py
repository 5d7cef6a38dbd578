"""The fight board: the Initiative Grid with everyone's counters, and a row for each fighter."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from frontier_desk.games.twtw import character
from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.fight import actions, declaring, procedures
from frontier_desk.games.twtw.fight.state import Counters, Showdown, in_phase, showdown, whose_turn
from frontier_desk.games.twtw.roster import wounds_in_words
from frontier_desk.games.twtw.rules import initiative
from frontier_desk.games.twtw.rules.action_classes import CLASSES
from frontier_desk.games.twtw.rules.initiative import ALLOTMENTS, PHASES
from frontier_desk.games.twtw.sheet import naming
from frontier_desk.games.twtw.sheet.traits import down_box, heal_button
from frontier_desk.tabletop.fight.board import (
    Board,
    concealed,
    condition_buttons,
    fight_edit,
    fighter_name,
)
from frontier_desk.tabletop.fight.endings import casualty_list, end_button, is_decided
from frontier_desk.tabletop.fight.fighter_cells import (
    condition_names,
    lent_by,
    link_for,
    more_button,
    name_of,
    side_name,
)
from frontier_desk.tabletop.layout.actions import Menu, Roll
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
    Tone,
    TraitCard,
)
from frontier_desk.tabletop.messages import Text, joined, say, say_count

_WAITING_FOR = {
    "lay": say("{name} lays counters"),
    "draw": say("{name} draws"),
    "place": say("{name} chooses a phase"),
}


def _faces(counters: Counters) -> Text:
    if counters.declared is None:
        return ""
    return joined([CLASSES[counters.declared].name, ALLOTMENTS[counters.allotment]])


def _stack(scene: Sheet, id: str) -> Name:
    """Before the reveal the Judge can peek, by pointing at it, unless players are looking."""
    fight = showdown(scene)
    faces = _faces(fight.of(id))
    if fight.revealed or not faces:
        return Name(faces)
    return Name(say("Face down"), why="" if scene.table_view else faces, tone="quiet")


def _grid(scene: Sheet, current: str | None) -> Section:
    fight = showdown(scene)
    columns: list[list[Block]] = []
    placed = {phase: in_phase(scene, phase) for phase in PHASES}
    tallest = max(1, *map(len, placed.values()))
    for phase, ids in placed.items():
        lines = []
        for id in ids:
            counters = fight.of(id)
            over = counters.done or character.is_out(scene.member(id))
            tone: Tone = "strong" if id == current else "quiet" if over else "plain"
            note = CLASSES[counters.declared].name if fight.revealed and counters.declared else ""
            lines.append(
                [Name(scene.members[id].title, note=say("done") if over else note, tone=tone)]
            )
        lines += [[Name(" ")]] * (tallest - len(ids))
        full, partial = (initiative.tn(scene.rules, phase, each) for each in ALLOTMENTS)
        why = say("The TNs for a full and a partial allotment.")
        head = [
            Name(initiative.phase_name(phase)),
            Name(f"{full} / {partial}", why=why, tone="quiet"),
        ]
        columns.append([TraitCard(head, lines, current=current in ids)])
    return Section(say("Initiative Grid"), [Columns(columns)])


def _progress(scene: Sheet, id: str) -> Name:
    counters = showdown(scene).of(id)
    did = counters.did
    if counters.target:
        did = say("Attacked {name}: {result}", name=name_of(scene, counters.target), result=did)
    if counters.misfit:
        flagged = say(
            "{deed} (classed as {really}, not as declared)",
            deed=did,
            really=CLASSES[counters.misfit].name,
        )
        return Name(flagged, tone="warning")
    if counters.done:
        return Name(did or say("Done for this round"))
    if counters.step == "lay" and _is_playing(scene, id):
        return Name(say("Has yet to declare"), tone="quiet")
    shown = counters.result is not None and not concealed(scene, id)
    facts = [
        say("Drew {result}", result=counters.result or 0) if shown else "",
        initiative.phase_name(counters.phase) if counters.phase else "",
        say("acts last") if counters.late else "",
    ]
    return Name(joined(facts))


def _state_lines(scene: Sheet, id: str) -> list[list[Cell]]:
    """Guns and wounds, each on a line with what changes it."""
    sheet = scene.member(id)
    guns = [gun for gun in sheet.held("weapon") if gun.number("capacity")]
    lines: list[list[Cell]] = [
        [Name(gun.title, tone="quiet"), lent_by(id, ammunition_cell(sheet, gun))] for gun in guns
    ]
    for place, wound in enumerate(sheet.character.wounds):
        penalty = say("penalty {penalty}", penalty=wound.penalty) if wound.penalty else ""
        lines.append(
            [Name(wound.title, note=penalty), lent_by(id, heal_button(place, say("Heal")))]
        )
    return lines


def _is_playing(scene: Sheet, id: str) -> bool:
    return showdown(scene).stage == "running" and not character.is_out(scene.member(id))


def _rulings(scene: Sheet, id: str) -> list[Button]:
    wound = link_for(id, say("Wound…"), naming.name_wound(scene.member(id)))
    overrule = [actions.overrule(scene, id)] if _is_playing(scene, id) else []
    return [wound, *condition_buttons(scene, id), *overrule]


def _acting_card(scene: Sheet, id: str) -> TraitCard:
    dice = character.trait_dice(scene.member(id), "reflexes").code
    trait = character.trait_name(scene.rules, "reflexes")
    reflexes = "" if concealed(scene, id) else joined([trait, dice], " ")
    lines: list[list[Cell]] = [
        [_progress(scene, id), *actions.offered(scene, id)],
        *(() if concealed(scene, id) else _state_lines(scene, id)),
        [Name(""), *_rulings(scene, id)],
    ]
    name = fighter_name(scene, id, joined([side_name(scene, id), reflexes]))
    phase = showdown(scene).of(id).phase
    badge = Name(PHASES[phase]) if phase else None
    return TraitCard([name, _stack(scene, id)], lines, current=True, badge=badge)


def _row(scene: Sheet, id: str) -> list[Cell]:
    sheet = scene.member(id)
    wounds = () if concealed(scene, id) else sheet.character.wounds
    hurt = say_count("{count} wound", "{count} wounds", len(wounds)) if wounds else ""
    offered = actions.offered(scene, id) if _is_playing(scene, id) else []
    menus = [replace(button, look="link") for button in offered if isinstance(button.act, Menu)]
    buttons = [button for button in offered if not isinstance(button.act, Menu)]
    buttons += _rulings(scene, id)
    for place, wound in enumerate(wounds):
        heal = heal_button(place, say("Heal: {wound}", wound=wound.title))
        buttons.append(link_for(id, heal.text, heal.act))
    return [
        fighter_name(scene, id, joined([side_name(scene, id), hurt, *condition_names(scene, id)])),
        _stack(scene, id),
        menus[0] if menus else _progress(scene, id),
        lent_by(id, down_box(sheet)),
        more_button(scene, id, buttons),
    ]


def _fighters(scene: Sheet, current: str | None) -> Section:
    """They keep their rows all through the round; the Initiative Grid shows the order."""
    ids = showdown(scene).ids
    rows = [_row(scene, id) for id in ids]
    grid = Grid([], rows, (14, 6, 12, 3, 2), current=ids.index(current) if current else None)
    return Section(say("Fighters"), [grid])


def _for_many(scene: Sheet) -> list[Block]:
    buttons = declaring.shortcuts(scene)
    if len(procedures.waiting_npcs(scene)) > 1:
        buttons.append(Button(say("Draw for the NPCs"), Roll("draw-for-npcs")))
    return [Buttons(buttons)] if buttons else []


class ShowdownBoard(Board[Hero, Any]):
    fight_type = Showdown
    procedures = (
        procedures.DRAW,
        procedures.DRAW_FOR_NPCS,
        procedures.ATTACK,
        procedures.CHECK,
    )

    def phase(self, scene: Sheet) -> Text:
        fight, id = showdown(scene), whose_turn(scene)
        if fight.stage != "running":
            return ""
        if id is None:
            return say("everyone has acted") if fight.revealed else say("all counters are placed")
        counters, name = fight.of(id), scene.members[id].title
        if counters.step == "act" and counters.phase:
            return say(
                "{phase}: {name} acts", phase=initiative.phase_name(counters.phase), name=name
            )
        return _WAITING_FOR[counters.step].but(arguments={"name": name})

    def screen(self, scene: Sheet) -> Sequence[Block]:
        current = whose_turn(scene)
        now = [_acting_card(scene, current), *_for_many(scene)] if current else []
        return [Columns([now]), _grid(scene, current), _fighters(scene, current)]

    def next_step(self, scene: Sheet) -> Button:
        fight = showdown(scene)
        if is_decided(fight, lambda id: not character.is_out(scene.member(id))):
            return end_button()
        if id := whose_turn(scene):
            return replace(actions.offered(scene, id)[0], look="primary")
        if fight.stage == "running" and not fight.revealed:
            return replace(actions.reveal(), look="primary")
        name = say("Next round") if fight.round else say("Start the fight")
        return Button(name, fight_edit(name, Showdown.next_round), "primary")

    def before_leaving(self, scene: Sheet, id: str) -> Sheet:
        fight = showdown(scene)
        staying = {other: counters for other, counters in fight.counters.items() if other != id}
        return scene.but(fight=fight.but(counters=staying))

    def aftermath(self, scene: Sheet) -> Sequence[Block]:
        return casualty_list(scene, say("Wounds to see to"), wounds_in_words)
