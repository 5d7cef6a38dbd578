"""A shaman's favors, and the Appeasement that is gathered and stored for them."""

import re
from collections.abc import Iterable
from functools import partial

from frontier_desk.games.deadlands.arcane.power_effects import follow_with_effect
from frontier_desk.games.deadlands.arcane.powers import Power, power_field
from frontier_desk.games.deadlands.character import Sheet, is_revised
from frontier_desk.games.deadlands.core.outcomes import OutcomeBuilder
from frontier_desk.games.deadlands.core.picks import edge_with, has_gift
from frontier_desk.games.deadlands.core.sheet_rolls import SheetRoll
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, number, whole_number, words
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@immutable(kw_only=True)
class Favor(Power):
    """What a shaman asks of the spirits."""

    kinds = ("favor",)
    state = ("asked", "unfavored")

    cost: int | None
    """None until the user gives it from the book."""
    way: str
    asked: int
    """How often it has been granted today."""
    unfavored: bool

    @property
    def cost_today(self) -> int:
        """Asking again within a day costs one more each time."""
        return (self.cost or 0) + self.asked


def favors_allowed(ritual_levels: Iterable[int], guardian: int) -> int:
    """Half the ritual levels, plus the guardian spirit."""
    return sum(ritual_levels) // 2 + guardian


def guardian_level(sheet: Sheet) -> int:
    """It is also the most Appeasement that can be stored."""
    guardian = edge_with(sheet, "guardian-spirit")
    return guardian.level if guardian else 0


def stored_appeasement(sheet: Sheet) -> int:
    """What the guardian spirit keeps."""
    return min(sheet.character.appeasement, guardian_level(sheet))


def gathered_for(sheet: Sheet, favor: Favor) -> int:
    """The Appeasement that rituals have earned toward this favor so far."""
    request = sheet.character.request
    if request is None or request.favor != favor.id:
        return 0
    return request.gathered


def grant_favor(sheet: Sheet, favor_id: str, from_store: int) -> Sheet:
    """Ends the request, and counts the favor as asked today."""
    favor = Favor.of(sheet.get(favor_id))
    sheet = sheet.with_fields(favor.id, {"asked": favor.asked + 1})
    return sheet.changed(request=None, appeasement=stored_appeasement(sheet) - from_store)


def _still_owed(sheet: Sheet, favor: Favor) -> int:
    return max(0, favor.cost_today - gathered_for(sheet, favor))


def store_pays_for(sheet: Sheet, favor: Favor) -> bool:
    """Whether the guardian spirit keeps enough, so that no ritual is needed."""
    return favor.cost is not None and _still_owed(sheet, favor) <= stored_appeasement(sheet)


@immutable(kw_only=True)
class DrawOnStore(SheetRoll):
    """Has a favor granted for the Appeasement that the guardian spirit keeps."""

    procedure_id = "stored-favor"
    name = say("A favor from store")
    outcomes = {"granted": say("The favor is granted")}

    favor: str

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        """Only the favor's own button leads to it."""
        return False

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [power_field(sheet, "favor")]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """No dice are thrown for the favor itself."""
        favor = Favor.of(sheet.get(self.favor))
        if not store_pays_for(sheet, favor):
            raise Refusal(say("The guardian spirit keeps too little Appeasement."))
        builder = OutcomeBuilder(sheet, chance)
        builder.do(partial(grant_favor, favor_id=favor.id, from_store=_still_owed(sheet, favor)))
        builder.tell(*favor.description)
        follow_with_effect(builder, favor)
        return builder.outcome("granted", say("{favor} is granted", favor=favor.title))


@immutable(kw_only=True)
class CountFavors(SheetRoll):
    """The house rule's sum, for a shaman who has no sheet."""

    procedure_id = "favors"
    name = say("Count a shaman’s favors")
    outcomes = {"over": say("Too many unfavored"), "within": say("Within the budget")}
    needs_character = False

    rituals: str
    guardian: int
    unfavored: int

    @classmethod
    def is_listed(cls, sheet: Sheet) -> bool:
        return has_gift(sheet, "shaman") and not is_revised(sheet)

    @classmethod
    def form(cls, sheet: Sheet, inputs: Values) -> list[Field]:
        return [
            words("rituals", say("Ritual levels"), summary=say("Such as 4,3,3.")),
            number("guardian", say("Guardian spirit"), least=0),
            number("unfavored", say("Unfavored favors"), least=0),
        ]

    def roll(self, sheet: Sheet, chance: Chance) -> Outcome:
        """No dice are thrown. An unfavored favor uses two."""
        typed = re.findall(r"[^\s,;]+", self.rituals)
        levels = [whole_number(level, say("A ritual’s level"), 0, 99) for level in typed]
        total = favors_allowed(levels, self.guardian)
        word = "over" if 2 * self.unfavored > total else "within"
        left = max(0, total - 2 * self.unfavored)
        headline = say("Favors: {total} in all, {left} favored left", total=total, left=left)
        return Outcome(word, headline, {"total": total, "favored": left})
