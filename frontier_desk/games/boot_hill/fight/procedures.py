"""Shots and blows between the fighters on a board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from frontier_desk.games.boot_hill.character import PARTS, Gunfighter, Sheet, as_part
from frontier_desk.games.boot_hill.fight.state import (
    Deed,
    as_acting,
    foes,
    hit,
    shootout,
    whose_turn,
)
from frontier_desk.games.boot_hill.rules import attack_rolls, attacks, rolls
from frontier_desk.games.boot_hill.rules import wounds as harm
from frontier_desk.games.boot_hill.rules.bullet_odds import volley
from frontier_desk.games.boot_hill.rules.bullets import Attack, Bullet, wounds_of
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.fight.board import (
    concealed,
    fighter_choices,
    fighter_input,
    for_fighter,
)
from frontier_desk.tabletop.layout.blocks import Block, Remark
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure

_Inputs = Callable[[Sheet, Values], Sequence[Field]]


def _between_fighters(*own_inputs: _Inputs) -> _Inputs:
    def fields(scene: Sheet, inputs: Values) -> list[Field]:
        ids = shootout(scene).ids
        who = fighter_input(scene, inputs, whose_turn(scene) or "").but(place="more")
        fighter = str(who.default)
        if fighter not in ids:
            return []
        others = [id for id in (*foes(scene, fighter), *ids) if id != fighter]
        target = choice("target", say("Target"), fighter_choices(scene, others))
        sheet = as_acting(scene, fighter)
        return [who, target, *(field for more in own_inputs for field in more(sheet, inputs))]

    return fields


@lru_cache(maxsize=4)
def _set_up(scene: Sheet, given: attacks.Given, is_shot: bool) -> tuple[Attack, Sheet]:
    """The attack, and the sheet of its target."""
    fight, inputs = shootout(scene), Values(dict(given))
    fighter, target = inputs.text("fighter"), inputs.text("target")
    if target not in fight.ids:
        raise Refusal(say("There is nobody to attack."))
    sheet, victim = as_acting(scene, fighter), scene.member(target)
    hand = victim.character.gun_hand
    if not is_shot:
        return rolls.blow(sheet, inputs, hand), victim
    own, theirs = fight.stance(fighter), fight.stance(target)
    positions = attacks.Positions(own.movement, theirs.movement, theirs.covered, hand)
    return attacks.aim(sheet, inputs, positions), victim


def _preview(scene: Sheet, inputs: Values, is_shot: bool) -> list[Block]:
    attack, victim = _set_up(scene, tuple(inputs.given.items()), is_shot)
    blocks: list[Block] = [Remark(_deed(inputs, is_shot).title(scene), "strong")]
    if not concealed(scene, inputs.text("fighter")):
        blocks += attack_rolls.preview(
            attack, None if concealed(scene, inputs.text("target")) else victim
        )
    if covered := tuple(PARTS[part] for part in map(as_part, attack.covered) if part):
        blocks.append(Remark(say("Behind hard cover: {parts}.", parts=covered)))
    return blocks


def _deed(inputs: Values, is_shot: bool) -> Deed:
    return Deed(inputs.text("fighter"), "shoots" if is_shot else "strikes", inputs.text("target"))


def _after_shooting(scene: Sheet, id: str, inputs: Values, bullets: Sequence[Bullet]) -> Sheet:
    fight = shootout(scene)
    jammed = [bullet.gun for bullet in bullets if bullet.verdict == "jam"]
    just_jammed = (*fight.stance(id).just_jammed, *jammed)
    weapon, band = inputs.text("weapon"), inputs.text("range")
    fight = fight.with_stance(id, weapon=weapon, band=band, fired=True, just_jammed=just_jammed)
    return scene.but(fight=fight).on_member(id, lambda sheet: attacks.spend(sheet, bullets))


def _run(scene: Sheet, inputs: Values, chance: Chance, is_shot: bool) -> Outcome:
    attack, victim = _set_up(scene, tuple(inputs.given.items()), is_shot)
    fighter, target = inputs.text("fighter"), inputs.text("target")
    bullets = volley(attack, chance)
    wounds = wounds_of(bullets)
    landed = harm.landed(victim, wounds)
    outcome = attack_rolls.outcome(attack, bullets, landed)
    steps = list(outcome.steps)
    if landed != wounds:
        steps.append(say("A full row of the harm track moves the wound up."))
    if harm.is_mortal(landed):
        steps.append(say("{name} is dead.", name=victim.character.title))
    deed = _deed(inputs, is_shot).but(result=outcome.headline)

    def change(scene: Sheet) -> Sheet:
        scene = hit(scene, fighter, target, wounds)
        if is_shot:
            scene = _after_shooting(scene, fighter, inputs, bullets)
        fight = shootout(scene).with_stance(fighter, target=target)
        return scene.but(fight=fight.after(deed) if fight.stage == "running" else fight)

    return replace(outcome, steps=steps, change=change, title=deed.title(scene))


SHOOT: Procedure[Scene[Gunfighter]] = replace(
    attacks.SHOOT,
    inputs=_between_fighters(attacks.weapon_inputs, attacks.circumstance_inputs),
    preview=lambda scene, inputs: _preview(scene, inputs, is_shot=True),
    run=lambda scene, inputs, chance: _run(scene, inputs, chance, is_shot=True),
    listed=lambda scene: True,
)

BRAWL: Procedure[Scene[Gunfighter]] = replace(
    rolls.BRAWL,
    inputs=_between_fighters(rolls.blow_inputs),
    preview=lambda scene, inputs: _preview(scene, inputs, is_shot=False),
    run=lambda scene, inputs, chance: _run(scene, inputs, chance, is_shot=False),
    watch=("mortal",),
)

CHECK = for_fighter(rolls.CHECK)
