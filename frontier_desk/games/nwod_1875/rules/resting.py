"""Time passes: the dying bleed out, wounds heal from the right, and nights give Willpower back."""

from frontier_desk.games.nwod_1875.character import Mortal, Sheet, Wounds
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.rules.wounds import DAMAGE, Damage, healing_minutes
from frontier_desk.tabletop.character.resting import Clocks, Period, Resting
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.messages import Text, say


class MortalResting(Resting[Mortal]):
    """Glamour is not among the things that rest gives back."""

    def needs_rest(self, scene: Sheet) -> bool:
        mortal = scene.character
        return any([mortal.wounds.total, mortal.willpower_spent, mortal.blessings, mortal.treated])

    def rest(self, scene: Sheet, period: Period) -> Sheet:
        """Any time at all ends the scene, and so its blessings."""
        scene = scene.changed(blessings=())
        if period.nights:
            scene = scene.changed(treated=False)
        if derived.is_bleeding(scene):
            return _bleed(scene, period.minutes)
        return _sleep(_heal(scene, period.minutes), period.nights)

    def gauges(self, scene: Sheet) -> list[tuple[Text, Text]]:
        return [
            (say("Wounds"), _in_words(derived.health_track(scene).shown)),
            (say("Willpower"), str(derived.willpower_left(scene))),
            (say("Blessings"), str(len(scene.character.blessings))),
        ]


def _bleed(sheet: Sheet, minutes: int) -> Sheet:
    """One lethal wound turns aggravated each minute."""
    return sheet.changed(wounds=derived.health_track(sheet).take("lethal", minutes).wounds)


def _heal(sheet: Sheet, minutes: int) -> Sheet:
    """A kind of damage waits until all that is milder has gone."""
    wounds = derived.health_track(sheet).shown
    is_quick = sheet.taken("quick-healer") is not None
    clocks = Clocks(sheet.character.mending)
    left: dict[Damage, int] = {}
    for damage in DAMAGE:
        boxes = getattr(wounds, damage)
        count = clocks.run(damage, minutes, every=healing_minutes(damage, is_quick), most=boxes)
        left[damage] = boxes - count.times
        minutes = count.minutes_left
    sheet = sheet.changed(wounds=Wounds(*left.values()), mending=clocks.minutes)
    if derived.health_track(sheet).is_dying:
        return sheet
    return sheet.changed(stabilised=False)


def _sleep(sheet: Sheet, nights: int) -> Sheet:
    spent = min(sheet.character.willpower_spent, derived.willpower(sheet).total)
    return sheet.changed(willpower_spent=max(0, spent - nights))


def _in_words(wounds: Wounds) -> Text:
    kinds = []
    if wounds.aggravated:
        kinds.append(say("{count} aggravated", count=wounds.aggravated))
    if wounds.lethal:
        kinds.append(say("{count} lethal", count=wounds.lethal))
    if wounds.bashing:
        kinds.append(say("{count} bashing", count=wounds.bashing))
    return listing(kinds)
