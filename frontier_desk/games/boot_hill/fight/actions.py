"""What a fighter can do from the board."""

from frontier_desk.games.boot_hill.character import Gunfighter, Sheet
from frontier_desk.games.boot_hill.fight.state import Deed, foes, shootout, weapon_of
from frontier_desk.games.boot_hill.rules import attacks, weapons
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.character.scene import Change
from frontier_desk.tabletop.fields import Values, choice, flag, number
from frontier_desk.tabletop.fight.board import fight_edit
from frontier_desk.tabletop.layout import ammunition
from frontier_desk.tabletop.layout.actions import Ask, Edit, Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Text, joined, say, signed


def _turn(name: Text, deed: Deed, change: Change[Gunfighter] = lambda sheet: sheet) -> Edit:
    """Spends the fighter's turn on something that takes no roll."""

    def spend(scene: Sheet) -> Sheet:
        fight = shootout(scene).after(deed).told(deed.title(scene))
        return scene.on_member(deed.fighter, change).but(fight=fight)

    return Edit(name, spend)


def shoot(scene: Sheet, id: str, weapon: Held) -> Button:
    verb = say("Throw") if weapon.text("use") == "blade" else say("Shoot")
    band = shootout(scene).stance(id).band
    act = Roll("shoot", {"fighter": id, "weapon": weapon.id, "range": band})
    return Button(verb, act, enabled=weapons.shots_ready(weapon) > 0)


def strike(id: str) -> Button:
    return Button(say("Strike"), Roll("brawl", {"fighter": id}), why=say("With a fist or a blade."))


def reload(id: str, gun: Held) -> Button:
    act = _turn(say("Reload"), Deed(id, "reloads"), lambda sheet: weapons.reload(sheet, gun.id))
    return Button(say("Reload"), act, enabled=ammunition.room(gun) > 0)


def hold_fire(id: str) -> Button:
    return Button(say("Pass"), _turn(say("Pass"), Deed(id, "passes")))


def act_again(id: str) -> Button:
    name = say("Act again")
    return Button(name, fight_edit(name, lambda fight: fight.with_stance(id, done=False)), "link")


def obvious(scene: Sheet, id: str) -> Button:
    """Shoot what is in hand, or else another weapon; failing that, reload or wait out the jam."""
    if not foes(scene, id):
        return hold_fire(id)
    held = weapon_of(scene, id)
    if held is None:
        return strike(id)
    guns = [each for each in scene.member(id).held("weapon") if each.text("use") != "blade"]
    if ready := next(filter(weapons.shots_ready, [held, *guns]), None):
        return shoot(scene, id, ready)
    return hold_fire(id) if weapons.jammed_for(held) else reload(id, held)


def choose_stance(scene: Sheet, id: str) -> Ask:
    stance, tables, held = shootout(scene).stance(id), scene.rules.tables, weapon_of(scene, id)
    carried = {each.id: each.title for each in scene.member(id).held("weapon")}
    situations = tables["first-shot"].rows
    fields = [
        choice("weapon", say("In hand"), carried, held.id if held else None),
        choice("movement", say("Movement"), tables["movement"].choices, stance.movement),
        *attacks.cover_inputs(stance.covered),
        *(
            flag(
                f"situation-{row.id}",
                joined([row.name, signed(row.values.number("speed"))], " "),
                row.id in stance.situations,
            )
            for row in situations
        ),
    ]

    def take(answers: Values) -> Edit:
        changes = {
            "weapon": answers.text("weapon"),
            "movement": answers.text("movement"),
            "covered": attacks.ticked_cover(answers),
            "situations": tuple(
                row.id for row in situations if answers.flag(f"situation-{row.id}")
            ),
        }
        return fight_edit(say("Change a stance"), lambda fight: fight.with_stance(id, **changes))

    hint = say("The numbers bear on the first shot, for this round only.")
    return Ask(say("How {name} stands", name=scene.members[id].title), fields, take, hint)


def reorder(id: str) -> Ask:
    def put(answers: Values) -> Edit:
        score = answers.maybe("score")
        return fight_edit(say("Reorder"), lambda fight: fight.with_stance(id, first_shot=score))

    hint = say("For this round. Leave it empty to go by the rules.")
    return Ask(say("Reorder"), [number("score", say("First shot"), None, summary=hint)], put)
