"""What the GM can set about a fighter, outside anyone's turn."""

from frontier_desk.games.boot_hill.fight import turns
from frontier_desk.games.boot_hill.fight.state import ShootoutScene
from frontier_desk.games.boot_hill.rules import attack_rolls, weapons
from frontier_desk.games.boot_hill.rules.systems import system_of
from frontier_desk.games.boot_hill.rules.tables import plays_percentile
from frontier_desk.games.boot_hill.sheet.weapons import jam_button
from frontier_desk.games.boot_hill.sheet.wounds import take_wound
from frontier_desk.tabletop.fields import Values, choice, flag, number
from frontier_desk.tabletop.fight.board import condition_buttons
from frontier_desk.tabletop.fight.fighter_cells import link_for
from frontier_desk.tabletop.layout.actions import Ask, Edit, answered_edit
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import joined, say, signed


def buttons(scene: ShootoutScene, id: str) -> list[Button]:
    """The links that every fighter has."""
    links = [
        Button(say("Stance…"), choose_stance(scene, id), "link"),
        link_for(id, say("Wound…"), take_wound(has_track=not plays_percentile(scene.rules))),
        *condition_buttons(scene, id),
    ]
    weapon = turns.weapon_in_hand(scene, id)
    if weapon and weapon.is_jammed:
        jam = jam_button(weapon)
        links.append(link_for(id, jam.text, jam.act))
    return links


def act_again(id: str) -> Button:
    """Gives a fighter who has acted another turn."""

    def change(scene: ShootoutScene) -> ShootoutScene:
        return scene.with_stance(id, done=False)

    name = say("Act again")
    return Button(name, Edit(name, change), "link")


def choose_stance(scene: ShootoutScene, id: str) -> Ask:
    """The form for the weapon in hand, movement, cover and what bears on the first shot."""
    stance = scene.fight.stance(id)
    situations = system_of(scene.rules).situations(scene.rules)
    fields = [
        choice("weapon", say("In hand"), weapons.choices(scene.member(id)), stance.weapon),
        choice(
            "movement", say("Movement"), scene.rules.tables["movement"].choices, stance.movement
        ),
        *attack_rolls.cover_inputs(stance.covered),
    ]
    for situation in situations:
        name = joined([situation.name, signed(situation.speed)], " ")
        fields.append(flag(f"situation-{situation.id}", name, situation.id in stance.situations))

    def change(scene: ShootoutScene, answers: Values) -> ShootoutScene:
        return scene.with_stance(
            id,
            weapon=answers.text("weapon"),
            movement=answers.text("movement"),
            covered=attack_rolls.ticked_cover(answers),
            situations=tuple(row.id for row in situations if answers.flag(f"situation-{row.id}")),
        )

    hint = say("The numbers bear on the first shot, for this round only.")
    title = say("How {name} stands", name=scene.name_of(id))
    return Ask(title, fields, answered_edit(say("Change a stance"), change), hint)


def reorder(id: str) -> Ask:
    """The form for a first-shot score of the GM's choosing."""

    def change(scene: ShootoutScene, answers: Values) -> ShootoutScene:
        return scene.with_stance(id, first_shot=answers.maybe("score"))

    hint = say("For this round. Leave it empty to go by the rules.")
    score = number("score", say("First shot"), None, summary=hint)
    return Ask(say("Reorder"), [score], answered_edit(say("Reorder"), change))
