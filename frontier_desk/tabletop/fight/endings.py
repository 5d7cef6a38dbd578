"""When a fight is over, and what is left to see to."""

from functools import partial
from typing import Any, NamedTuple

from frontier_desk.tabletop.character.character import INJURIES, Held
from frontier_desk.tabletop.character.mounts import mounts_of
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Values, choice, flag
from frontier_desk.tabletop.fight.board import AnyBoard
from frontier_desk.tabletop.fight.forms import fighter_choices
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.layout.actions import Ask, Edit, Enlist, Later, Open, answered_edit
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Refusal, Text, joined, say
from frontier_desk.tabletop.money import bounty_text, in_dollars


def _idle_mounts(scene: AnyFightScene, rider: str) -> list[str]:
    """Those that did not fight themselves, and may have been hit all the same."""
    ids = [mount.character.id for mount in mounts_of(scene.member(rider))]
    return [id for id in ids if id not in scene.fight.ids]


def result(scene: AnyFightScene) -> Text:
    """Who has won, if anyone has."""
    if side := scene.winner:
        return say("Left standing: {side}", side=scene.side_name(side))
    if scene.is_decided:
        return say("Nobody is left standing")
    return say("The fight is over")


def aftermath(board: AnyBoard, scene: AnyFightScene) -> list[Block]:
    """The hurt with their care, what the game adds, and then guns and money."""
    if board.has_own_aftermath:
        return list(board.aftermath(scene))
    return [*_casualties(board, scene), *board.aftermath(scene), *_guns_and_money(board, scene)]


def _casualties(board: AnyBoard, scene: AnyFightScene) -> list[Block]:
    """The living before the dead, and the worst hurt first."""
    ranks = ["down", "badly-hurt", "hurt", "dead"]
    names: dict[str, Text] = {}
    for fighter in scene.fight.ids:
        rider = scene.name_of(fighter)
        names[fighter] = rider
        for mount in _idle_mounts(scene, fighter):
            names[mount] = say("{mount} of {rider}", mount=scene.name_of(mount), rider=rider)
    hurt = [id for id in names if scene.member(id).injury in ranks]
    hurt.sort(key=lambda id: ranks.index(scene.member(id).injury))
    lines: list[list[Cell]] = []
    for id in hurt:
        wounds = board.facts(scene, id).wounds or INJURIES[scene.member(id).injury]
        name = Name(names[id], Open(id), wounds, tone="strong")
        lines.append([name, *board.care(scene, id)])
    if not lines:
        return []
    blocks: list[Block] = [Lines(lines)]
    helpers = tuple(names[each.id] for each in scene.fight.fighters if each.came_to_help)
    if helpers:
        blocks.append(Remark(say("Here to help: {names}.", names=helpers)))
    if board.has_doctors and scene.member(hurt[0]).injury != "dead":
        fetch = Enlist(say("Fetch a doctor"), partial(_fetching, board))
        blocks.append(Buttons([Button(say("Fetch a doctor…"), fetch, "link")]))
    return [Section(say("The hurt and the dying"), blocks, anchor="casualties")]


def _fetching(board: AnyBoard, id: str) -> Edit:
    """Brings someone who took no part to the hurt, on the posse's side."""

    def arrive(scene: AnyFightScene) -> AnyFightScene:
        doctor = scene.member(id)
        name = doctor.character.title
        if doctor.character.story_only:
            raise Refusal(say("{name} has no numbers yet.", name=name))
        if not doctor.character.is_person or doctor.status == "dead":
            raise Refusal(say("{name} cannot treat anyone.", name=name))
        scene = board.rules.join(scene, doctor, "posse")
        scene = scene.but(fight=scene.fight.with_fighters([id], came_to_help=True))
        return scene.told(say("{name} comes to see to the hurt.", name=name))

    return Edit(say("Fetch a doctor"), arrive)


def _guns_and_money(board: AnyBoard, scene: AnyFightScene) -> list[Block]:
    buttons = []
    if any(_spent_guns(scene.member(id)) for id in scene.standing):
        name = say("Everyone reloads")
        buttons.append(Button(name, Edit(name, partial(_reload_everyone, board))))
    if _takers(scene) and _spoils(board, scene):
        search = Later(partial(_ask_what_is_taken, board))
        buttons.append(Button(say("Search the fallen…"), search))
    blocks = _bounties(scene)
    if buttons:
        blocks.append(Buttons(buttons))
    if not blocks:
        return []
    return [Section(say("Guns and money"), blocks, anchor="spoils")]


def _bounties(scene: AnyFightScene) -> list[Block]:
    """A reminder of the price on each of the fallen."""
    remarks: list[Block] = []
    for fighter in scene.fight.fighters:
        bounty = bounty_text(scene.members[fighter.id].bounty)
        is_at_large = fighter.fled or fighter.came_to_help or fighter.id in scene.left_standing
        if bounty and not is_at_large:
            name = scene.name_of(fighter.id)
            text = say("There is a bounty of {bounty} on {name}.", bounty=bounty, name=name)
            remarks.append(Remark(text, "plain"))
    return remarks


def _spent_guns(sheet: Scene[Any]) -> list[Held]:
    return [held for held in sheet.held("weapon") if held.pick.fields.get("fired")]


def _reload_everyone(board: AnyBoard, scene: AnyFightScene) -> AnyFightScene:
    for id in scene.standing:
        for gun in _spent_guns(scene.member(id)):
            scene = scene.on_member(id, partial(board.reloaded, gun_id=gun.id))
    return scene


class _Spoil(NamedTuple):
    """A weapon of one of the fallen, or without a pick their money."""

    owner: str
    name: Text
    pick_id: str = ""

    @property
    def key(self) -> str:
        return f"{self.owner} {self.pick_id}"


def _spoils(board: AnyBoard, scene: AnyFightScene) -> list[_Spoil]:
    """What the losers who are still down have left on the field. Nobody robs a friend."""
    found = []
    sides_standing = set(scene.left_standing.values())
    for fighter in scene.fight.fighters:
        if fighter.fled or fighter.side in sides_standing or scene.stands(fighter.id):
            continue
        sheet = scene.member(fighter.id)
        for held in board.spoils(sheet):
            found.append(_Spoil(fighter.id, held.title, held.id))
        if (cents := scene.game.cents(sheet)) > 0:
            found.append(_Spoil(fighter.id, say("${dollars}", dollars=in_dollars(cents))))
    return found


def _takers(scene: AnyFightScene) -> list[str]:
    """The people who stand, heroes first."""
    people = [id for id in scene.standing if scene.members[id].is_person]
    return sorted(people, key=lambda id: scene.members[id].role != "pc")


def _ask_what_is_taken(board: AnyBoard, scene: AnyFightScene) -> Ask:
    spoils = _spoils(board, scene)
    fields = [choice("taker", say("Taken by"), fighter_choices(scene, _takers(scene)))]
    for spoil in spoils:
        name = joined([scene.name_of(spoil.owner), spoil.name], ": ")
        fields.append(flag(spoil.key, name, not spoil.pick_id))

    def take(scene: AnyFightScene, answers: Values) -> AnyFightScene:
        for spoil in spoils:
            if answers.flag(spoil.key):
                scene = _take(board, scene, spoil, answers.text("taker"))
        return scene

    title = say("Search the fallen")
    return Ask(title, fields, answered_edit(title, take))


def _take(board: AnyBoard, scene: AnyFightScene, spoil: _Spoil, taker: str) -> AnyFightScene:
    if spoil.pick_id:
        scene = board.hand_over(scene, spoil.owner, taker, spoil.pick_id)
    else:
        cents = scene.game.cents(scene.member(spoil.owner))
        scene = scene.on_member(spoil.owner, partial(scene.game.given_cents, cents=-cents))
        scene = scene.on_member(taker, partial(scene.game.given_cents, cents=cents))
    line = say(
        "{taker} takes {thing} from {owner}",
        taker=scene.name_of(taker),
        thing=spoil.name,
        owner=scene.name_of(spoil.owner),
    )
    return scene.told(line)
