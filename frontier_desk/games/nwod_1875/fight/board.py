"""The fight board: a standoff if there is one, the choices of whoever acts, and the order."""

from frontier_desk.games.nwod_1875.character import Mortal
from frontier_desk.games.nwod_1875.fight import buttons, fighter_rows, guns, positions, wagon_cards
from frontier_desk.games.nwod_1875.fight.actions import care, initiative, standoff
from frontier_desk.games.nwod_1875.fight.procedures import PROCEDURES
from frontier_desk.games.nwod_1875.fight.rules import GunfightAction, GunfightRules
from frontier_desk.games.nwod_1875.fight.settings import carrying, settings_of
from frontier_desk.games.nwod_1875.fight.standoff_sections import standoff_sections
from frontier_desk.games.nwod_1875.fight.state import Gunfight, GunfightScene
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.tabletop.fight import public
from frontier_desk.tabletop.fight.board import Board, action_button
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.fight.mount_lines import mounts_section
from frontier_desk.tabletop.fight.public import PublicFighter
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.layout.blocks import Block, Button, Buttons, Section
from frontier_desk.tabletop.messages import Text, minus, say


class GunfightBoard(Board[Mortal, Gunfight]):
    """Shows a gunfight as a row for each fighter, in the order of Initiative."""

    rules = GunfightRules()
    procedures = PROCEDURES
    usual_distance = positions.USUAL_DISTANCE
    spending = say("Spends Willpower and Glamour")
    how_they_fight = (
        say(
            "Each uses the weapon that does the most harm, keeps to a gun until it is empty, and "
            "reloads if nothing else comes close. Whoever has no gun runs in and charges."
        ),
        say(
            "Gunslingers fire both pistols and marksmen use Double Tap. Both barrels are kept "
            "for a last foe who is likely to drop."
        ),
        say(
            "A side that spends puts Willpower on attacks once wounds cost dice, and its "
            "changelings use a clause that wounds when it beats their weapon, and no other."
        ),
        say("Nobody aims, dodges, holds, starts a grapple or shoots at a horse."),
        say("A passenger takes the reins of a wagon that runs on without its driver."),
    )

    def phase(self, scene: GunfightScene) -> Text:
        """Whose turn it is, or what the round is waiting for."""
        if initiative.unrolled(scene):
            return say("Waiting for Initiative")
        id = self.rules.whose_turn(scene)
        if id is None:
            return say("Everyone has acted")
        if standoff.next_shot(scene):
            return say("{name}’s shot", name=scene.name_of(id))
        if standoff.under_way(scene):
            return say("Draw and counter-draw")
        return say("{name}’s turn", name=scene.group_name(id))

    def facts(self, scene: GunfightScene, id: str) -> FighterFacts:
        """Initiative, Defense and Health."""
        return fighter_rows.facts(scene, id)

    def settings(self, scene: GunfightScene, id: str) -> list[Setting]:
        """Gun, gait, cover and seat."""
        return settings_of(scene, id)

    def rulings(self, scene: GunfightScene, id: str) -> list[Button]:
        """What a fighter may do or suffer at any time."""
        return fighter_rows.rulings(scene, id)

    def turn_buttons(self, scene: GunfightScene) -> list[Button]:
        """A standoff that is under way has its own choices instead."""
        if scene.fight.stage == "prepared":
            return [buttons.ambush_button(scene), *wagon_cards.add_button(scene)]
        acting = self.rules.whose_turn(scene)
        if not acting or standoff.under_way(scene) or self.rules.is_over(scene):
            return []
        return buttons.turn_buttons(scene, acting, self.rules.next_action(scene))

    def side_rulings(self, scene: GunfightScene, side: Side) -> list[Button]:
        """Nobody who is fighting already can be surprised."""
        fresh = [id for id in initiative.unrolled(scene) if scene.standing[id] == side]
        return [buttons.ambush_button(scene, fresh)] if fresh else []

    def below(self, scene: GunfightScene) -> list[Block]:
        """The wagons, and the fighters' mounts once anyone rides or one is hurt."""
        if wagons := scene.fight.wagons.values():
            cards = [wagon_cards.card(self, scene, wagon) for wagon in wagons]
            hitched = [id for wagon in wagons for id in wagon.team]
            return mounts_section(self, scene, cards, hitched)
        is_ridden = any(stance.gait for stance in scene.fight.stances.values())
        is_hurt = any(each.creature and each.wounds.total for each in scene.members.values())
        return mounts_section(self, scene) if is_ridden or is_hurt else []

    def care(self, scene: GunfightScene, id: str) -> list[Button]:
        """Stabilising, first aid and doctoring."""
        return buttons.care_buttons(scene, id)

    def aftermath(self, scene: GunfightScene) -> list[Buttons]:
        """The clock, while anyone is bleeding."""
        if not care.bleeding(scene):
            return []
        return [Buttons([buttons.button(scene, care.Bleed())])]

    def closing_step(self, scene: GunfightScene) -> Button | None:
        """Stabilising whoever has the least time left, of those with a friend on their feet."""
        friends = []
        for side in sorted({scene.standing[id] for id in care.medics(scene)}):
            friends += [id for id in care.bleeding(scene) if id in scene.fight.on_side(side)]
        if not friends:
            return None
        id = min(friends, key=lambda id: care.minutes_left(scene.member(id)))
        text = say("Stabilise {name}", name=scene.name_of(id))
        return action_button(text, care.usual_treatment(scene, id, "stabilise"))

    def above(self, scene: GunfightScene) -> list[Section]:
        """This round's standoff."""
        return standoff_sections(scene)

    def label(self, scene: GunfightScene, action: GunfightAction) -> Text:
        """What the button for an action says."""
        return buttons.label(scene, action)

    def public_fighter(self, scene: GunfightScene, id: str) -> PublicFighter:
        """Initiative is called out, and anyone can see a gun in hand."""
        stance = scene.fight.stance(id)
        track = derived.health_track(scene.member(id))
        notes = []
        if scene.stands(id):
            if stance.gun_in_hand and (gun := guns.usual_gun(scene, id)):
                notes.append(carrying(gun, stance.gun))
            if stance.turn.dodging:
                notes.append(say("dodging"))
        filled = sum(map(bool, track.marks))
        wounds: Text = ""
        if filled:
            wounds = say("{filled} of {health} boxes filled", filled=filled, health=track.health)
        return PublicFighter(
            looks=_looks(scene, id),
            wounds=wounds,
            track=track.marks,
            badge="" if stance.initiative is None else minus(stance.initiative),
            notes=notes,
        )

    def acts_next(self, scene: GunfightScene) -> str | None:
        """Nobody can tell during a standoff."""
        acting = self.acting(scene)
        if acting is None or standoff.under_way(scene):
            return None
        group = scene.fight.group_of(acting)
        later = [id for id in initiative.yet_to_act(scene) if id not in group]
        return next(iter(initiative.in_order(scene, later)), None)


def _looks(scene: GunfightScene, id: str) -> Text:
    if not scene.stands(id):
        return fighter_rows.why_down(scene, id)
    track = derived.health_track(scene.member(id))
    if track.penalty:
        return public.BADLY_HURT
    return public.HURT if track.wounds.total else public.UNHURT
