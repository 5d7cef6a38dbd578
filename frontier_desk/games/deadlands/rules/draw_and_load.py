"""Drawing and reloading in a hurry."""

from functools import partial
from operator import attrgetter

from frontier_desk.games.deadlands.character import Sheet
from frontier_desk.games.deadlands.core.checks import Result, aptitude_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.games.deadlands.core.forms import titles
from frontier_desk.games.deadlands.core.in_fight import use_action
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import picks_of
from frontier_desk.games.deadlands.rules.weapons import Weapon, weapon_by_id, weapon_field
from frontier_desk.tabletop.character.weapons import load
from frontier_desk.tabletop.fields import Field, Values, choice, flag
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome


def loadable_guns(sheet: Sheet) -> list[Weapon]:
    """Guns with room for a round, the emptiest first."""
    guns = [gun for gun in picks_of(sheet, Weapon) if gun.room and gun.is_gun]
    return sorted(guns, key=attrgetter("loaded"))


def load_more(sheet: Sheet, gun_id: str, rounds: int) -> Sheet:
    """Adds rounds to those that are in the gun."""
    return load(sheet, gun_id, Weapon.of(sheet.get(gun_id)).loaded + rounds)


@immutable(kw_only=True)
class SpeedLoad(ChipCheck):
    """Loads up to three rounds, or a whole cylinder, in one action."""

    procedure_id = "speed-load"
    name = say("Speed-load")
    chart = "rounds"

    weapon: str
    cylinder: bool = False

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return bool(loadable_guns(sheet))

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        """The spare cylinder is offered to those who own one."""
        fields = [choice("weapon", say("Gun"), titles(loadable_guns(sheet)))]
        if sheet.taken("spare-cylinder"):
            fields.append(flag("cylinder", say("With the spare cylinder")))
        return fields

    def _gun(self, sheet: Sheet) -> Weapon:
        held = sheet.find(self.weapon)
        if held is None:
            raise Refusal(say("{name} has no gun that needs loading.", name=sheet.character.title))
        return Weapon.of(held)

    def prepare(self, sheet: Sheet) -> Attempt:
        """A success is a second round, or the cylinder."""
        check = aptitude_check(sheet, "speed-load", self._gun(sheet).specialty)
        if not self.cylinder:
            check = check.against(sheet.options.number("two-rounds-tn"))
        return Attempt(check, raises=None, risky=True, takes_action=True)

    def _rounds(self, sheet: Sheet, result: Result) -> int:
        if self.cylinder:
            return self._gun(sheet).room if result.success else 0
        if result.bust:
            return 0
        rounds = 1
        for option in ("two-rounds-tn", "three-rounds-tn"):
            if result.total >= sheet.options.number(option):
                rounds += 1
        return min(rounds, self._gun(sheet).room)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Anything but a bust loads one loose round."""
        rounds = self._rounds(builder.sheet, result)
        builder.tell(result.headline)
        builder.do(partial(load_more, gun_id=self.weapon, rounds=rounds))
        headline = say_count("{count} round loaded", "{count} rounds loaded", rounds)
        return builder.outcome(result.word, headline, {"rounds": rounds})


@immutable(kw_only=True)
class QuickDraw(ChipCheck):
    """Draws a weapon in time to use it on the same card."""

    procedure_id = "quick-draw"
    name = say("Quick draw")

    weapon: str

    @classmethod
    def own_fields(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [weapon_field(sheet)]

    def prepare(self, sheet: Sheet) -> Attempt:
        """It is rolled with the weapon's concentration."""
        weapon = weapon_by_id(sheet, self.weapon)
        return Attempt(aptitude_check(sheet, "quick-draw", weapon.specialty), risky=True)

    def settle(self, builder: OutcomeBuilder, result: Result) -> Outcome:
        """Only a failure spends the card."""
        builder.tell(result.headline)
        if result.success:
            builder.offer(say("Attack"), Roll("attack", {"weapon": self.weapon}))
            return builder.outcome(result.word, say("Drawn in time to use it"), result.values)
        builder.do(use_action)
        return builder.outcome(result.word, say("Drawing takes the action"), result.values)
