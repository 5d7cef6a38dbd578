"""Taking a vehicle off the road, and getting it out again."""

from frontier_desk.games.lotow.fight import machines
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules import vehicles
from frontier_desk.games.lotow.rules.weapons import Vehicle
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class VehicleAction(RolledAction[SkirmishScene]):
    """A roll that leaves a vehicle broken down, or not."""

    vehicle: str
    """Its key."""

    def _kit(self, scene: SkirmishScene) -> Vehicle:
        machine = machines.on_the_table(scene).get(self.vehicle)
        if machine is None or not isinstance(machine.kit, Vehicle):
            raise Refusal(say("There is no such vehicle in the fight."))
        return machine.kit

    def _leaving_it(self, scene: SkirmishScene, outcome: Outcome, *, broken: bool) -> Outcome:
        def change(scene: SkirmishScene) -> SkirmishScene:
            return scene.but(fight=scene.fight.with_wear(self.vehicle, broken=broken))

        return outcome.but(change=change, title=self._kit(scene).title)


@immutable(kw_only=True)
class DriveOffRoad(VehicleAction):
    """The breakdown test of a wheeled vehicle."""

    procedure_id = "breakdown"

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Passing does not mend one that is broken down already."""
        outcome = vehicles.drive_off_road(scene.rules, self._kit(scene).horse_drawn, chance)
        broken = outcome.word == "breaks-down" or scene.fight.wear_of(self.vehicle).broken
        return self._leaving_it(scene, outcome, broken=broken)


@immutable(kw_only=True)
class FreeCart(VehicleAction):
    """The crew pushes a cart that is stuck."""

    procedure_id = "free-cart"

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """Refuses a cart that is not stuck."""
        cart = self._kit(scene)
        if not scene.fight.wear_of(self.vehicle).broken:
            raise Refusal(say("{name} is not stuck.", name=cart.title))
        outcome = vehicles.push_cart(scene.rules, chance)
        return self._leaving_it(scene, outcome, broken=outcome.word == "stuck")
