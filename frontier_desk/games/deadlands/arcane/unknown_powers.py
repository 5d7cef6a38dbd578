"""The house rules for trying a ritual or a miracle that was never learned."""

from dataclasses import dataclass

from frontier_desk.games.deadlands.arcane import powers
from frontier_desk.games.deadlands.character import Sheet, gift
from frontier_desk.games.deadlands.core.checks import ONEROUS, Result, aptitude_check
from frontier_desk.games.deadlands.core.chip_checks import Attempt, ChipCheck
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.layout.blocks import Button
from frontier_desk.tabletop.messages import Message, Refusal, Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome


@dataclass(frozen=True)
class Lore:
    """Powers of one kind, which an Onerous roll of an Aptitude calls to mind."""

    kind: str
    calling: str
    option: str
    aptitude: str
    concentration: str
    refusal: Message

    def is_open(self, sheet: Sheet) -> bool:
        return sheet.options.flag(self.option) and gift(sheet, self.calling) is not None

    def inputs(self, sheet: Sheet, inputs: Values) -> list[Field]:
        name = sheet.rules.kinds[self.kind].name
        return [choice(self.kind, name, powers.unlearned(sheet, self.kind))]

    def power(self, sheet: Sheet, inputs: Values) -> Held:
        if not self.is_open(sheet):
            raise Refusal(self.refusal)
        return powers.entry_of(sheet, inputs.text(self.kind))

    def recalling(self, id: str, name: Text, then: str) -> ChipCheck:
        """A success leads on to the procedure `then`."""

        def prepare(sheet: Sheet, inputs: Values) -> Attempt:
            power = self.power(sheet, inputs)
            attempt = Button(say("Try it"), Roll(then, {self.kind: power.id}))

            def settle(result: Result, chance: Chance) -> Outcome:
                offers = [attempt] if result.success else []
                return Outcome(result.word, result.headline, result.values, then=offers)

            check = aptitude_check(sheet, self.aptitude, self.concentration).against(ONEROUS)
            return Attempt(check, settle, title=say("Recalling {name}", name=power.title))

        return ChipCheck(id=id, name=name, prepare=prepare, inputs=self.inputs, listed=self.is_open)
