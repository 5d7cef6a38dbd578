"""Ride checks, shooting from the saddle and falling out of it."""

from typing import NamedTuple

from frontier_desk.games.nwod_1875.character import Sheet, Wounds
from frontier_desk.games.nwod_1875.rules import derived, horses, pools
from frontier_desk.games.nwod_1875.rules.armor import worn_armor
from frontier_desk.games.nwod_1875.rules.dice import Pool, Successes
from frontier_desk.games.nwod_1875.rules.pools import Attempt, Choices, PoolRoll
from frontier_desk.games.nwod_1875.rules.rolls import ExtendedRoll
from frontier_desk.games.nwod_1875.rules.weapons import Weapon
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part
from frontier_desk.tabletop.rules.row_views import RowView

CHECK_FIRST = say("Takes a Ride check first.")
CALMING_TRAITS = ("presence", "animal-ken")
STAYING_ON_TRAITS = ("dexterity", "ride")


@immutable(kw_only=True)
class Gait(RowView):
    """How fast a horse goes: the penalty to shoot, and the damage of a fall."""

    table_id = "gaits"

    modifier: int
    lethal: int
    bashing: int
    dice: int
    """Each success on these is one more point of bashing."""

    @property
    def hurts(self) -> bool:
        """Whether a fall can do any damage."""
        return bool(self.lethal or self.bashing or self.dice)


class Seat(NamedTuple):
    """An unusual way to sit, which a dot of the riding style teaches."""

    name: Text
    dot: int
    penalty: int


class Feat(NamedTuple):
    """Something that a horse rolls for."""

    name: Text
    traits: tuple[str, str]


_SEATS = {
    "side-hang": Seat(say("Side Hang"), horses.SIDE_HANG, -4),
    "reverse-saddle": Seat(say("Reverse Saddle"), horses.REVERSE_SADDLE, -3),
}
FEATS = {
    "jump": Feat(say("Jump"), ("strength", "athletics")),
    "sprint": Feat(say("Sprint"), ("stamina", "athletics")),
    "footing": Feat(say("Keep its footing"), ("dexterity", "athletics")),
    "kick": Feat(say("Kick"), ("strength", "brawl")),
    "nerve": Feat(say("Keep its nerve"), ("resolve", "composure")),
}
_RIDE_RESULTS = {
    "dramatic-failure": say("The horse bolts, and on a dangerous manoeuvre may throw its rider."),
    "failure": say("The horse ignores this command; at a jump it stops short."),
    "success": say("The horse obeys."),
    "exceptional-success": say("The horse gains ground, and gets two dice on a roll of its own."),
}


def gait_names(sheet: Sheet) -> dict[str, Text]:
    """Every gait, after "" for being on foot."""
    return {"": say("On foot"), **sheet.rules.tables["gaits"].choices}


def seats(sheet: Sheet, horse_id: str) -> dict[str, Text]:
    """The ways of sitting that this rider can use on this horse."""
    dots = horses.style_dots(sheet, horse_id)
    known: dict[str, Text] = {"": say("Upright")}
    for id, seat in _SEATS.items():
        if dots >= seat.dot:
            known[id] = seat.name
    if any(layer.strength >= 2 for layer in worn_armor(sheet)):
        known.pop("side-hang", None)
    return known


def saddle_parts(
    sheet: Sheet, weapon: Weapon, *, gait: str, terrain: int, stunt_riding: bool
) -> list[Part]:
    """Stunt Riding cancels gait and terrain together; the weapon's own bonus comes after."""
    pace = Gait.find(sheet.rules, gait)
    cancelled = 0
    if stunt_riding:
        penalty = max(0, -pace.modifier - terrain)
        cancelled = min(penalty, sheet.options.number("stunt-riding-dice"))
    return [
        Part(say("Gait: {gait}", gait=pace.name), pace.modifier, pace.origin),
        Part(say("Terrain"), terrain),
        Part(say("Stunt Riding"), cancelled, "house"),
        Part(say("{weapon} from the saddle", weapon=weapon.entry.name), weapon.saddle, "house"),
    ]


@immutable(kw_only=True)
class MountedShot(PoolRoll):
    """Any pool, taken into the saddle. `weapon` is the id of an entry."""

    dice: int = 0
    gait: str = ""
    weapon: str = ""
    terrain: int = 0
    stunt_riding: bool = False

    def attempt(self, sheet: Sheet) -> Attempt:
        """Nothing on the sheet counts."""
        weapon = Weapon.of_entry(sheet.rules.entries[self.weapon])
        on_foot = Breakdown("", (Part(say("Pool on foot"), self.dice),))
        parts = saddle_parts(
            sheet, weapon, gait=self.gait, terrain=self.terrain, stunt_riding=self.stunt_riding
        )
        return Attempt(say("Shot from the saddle"), on_foot.plus(*parts), weapon.again)


@immutable(kw_only=True)
class RideRoll(PoolRoll):
    """A Ride check. The gait matters only to a fall that may follow."""

    attribute: str = "presence"
    horse: str = ""
    distraction: int = 0
    seat: str = ""
    gait: str = ""

    @property
    def traits(self) -> tuple[str, str]:
        """Presence or Dexterity, and Ride."""
        if self.attribute == "dexterity":
            return "dexterity", "ride"
        return "presence", "ride"

    def attempt(self, sheet: Sheet) -> Attempt:
        """Each dot of the riding style cancels a die of distraction."""
        parts = []
        if horse := horses.find(sheet, self.horse):
            parts.append(Part(say("Temperament"), horse.rating("temperament"), "house"))
        focus = min(-self.distraction, horses.style_dots(sheet, self.horse))
        parts.append(Part(say("Distraction"), self.distraction))
        parts.append(Part(say("Focus and Control"), focus, "house"))
        if seat := _SEATS.get(self.seat):
            parts.append(Part(seat.name, seat.penalty, "house"))
        return pools.attempt(sheet, self.traits, self, title=say("Ride check"), extra=parts)

    def outcome(self, sheet: Sheet, attempt: Attempt, result: Successes) -> Outcome:
        """Says what the horse does."""
        return attempt.outcome(result, _RIDE_RESULTS[result.word])


@immutable(kw_only=True)
class CalmingRoll(ExtendedRoll):
    """One minute of calming a horse that has bolted."""

    done = say("Calmed")

    def attempt(self, sheet: Sheet) -> Attempt:
        """Presence + Animal Ken."""
        return pools.attempt(sheet, CALMING_TRAITS, self, title=say("Calm the horse"))

    def reminders(self, sheet: Sheet) -> list[Text]:
        """How long it takes."""
        return [say("Each roll takes a minute.")]


@immutable(kw_only=True)
class HorseRoll(PoolRoll):
    """The horse's own roll. `urged` is the bonus of an exceptional Ride check."""

    horse: str = ""
    feat: str = "jump"
    urged: bool = False

    def attempt(self, sheet: Sheet) -> Attempt:
        """Refuses for a strange horse, whose traits are not known."""
        horse = horses.find(sheet, self.horse)
        if horse is None:
            raise Refusal(say("Add the horse to the sheet first."))
        feat = FEATS[self.feat]
        parts = []
        hoof = horse.taken("hoof")
        if self.feat == "kick" and hoof:
            parts.append(Part(hoof.title, Weapon.of(hoof).damage, hoof.entry.origin))
        if self.urged:
            parts.append(Part(say("Exceptional Ride check"), 2, "house"))
        title = say("{horse}: {feat}", horse=horse.character.title, feat=feat.name)
        return pools.attempt(horse, feat.traits, self, title=title, extra=parts)


@immutable(kw_only=True)
class StayOnRoll(PoolRoll):
    """Resisting being thrown. The gait matters only to the fall that may follow."""

    gait: str = ""

    def attempt(self, sheet: Sheet) -> Attempt:
        """Dexterity + Ride."""
        return pools.attempt(sheet, STAYING_ON_TRAITS, self)

    def outcome(self, sheet: Sheet, attempt: Attempt, result: Successes) -> Outcome:
        """One success is enough."""
        if result.number:
            return attempt.outcome(result, say("Holds on."))
        return attempt.outcome(result, say("Thrown!"))


def fall(sheet: Sheet, gait: Gait, chance: Chance, *, tumbles: bool) -> Outcome:
    """The damage of being thrown. Armor and a tumble take some off, bashing first."""
    bashing = gait.bashing
    if gait.dice:
        bashing += chance.throw(
            Pool(gait.dice), say("The fall: each success is a point of bashing")
        ).number
    softened = derived.general_armor(sheet).total
    if tumbles:
        tumble = pools.attempt(sheet, ["dexterity", "athletics"], Choices())
        softened += chance.throw(tumble.pool, say("Rolling with the fall")).number
    softened = min(softened, sheet.options.number("fall-mitigation"), gait.lethal + bashing)
    lethal = gait.lethal - max(0, softened - bashing)
    bashing = max(0, bashing - softened)
    steps = []
    if softened:
        steps.append(say("Armor and agility take off {points}.", points=softened))

    def hurt(sheet: Sheet) -> Sheet:
        return derived.hurt(derived.hurt(sheet, "lethal", lethal), "bashing", bashing)

    return Outcome(
        word="hurt" if lethal + bashing else "unhurt",
        headline=Wounds(bashing, lethal).summary,
        values={"lethal": lethal, "bashing": bashing, "damage": lethal + bashing},
        steps=steps,
        change=hurt,
    )
