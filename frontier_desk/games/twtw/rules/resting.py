"""Time passes: wounds heal one at a time, and whoever is down gets up."""

from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.rules import wounds
from frontier_desk.tabletop.character.resting import Clocks, Period, Resting
from frontier_desk.tabletop.clock import DAY, HOUR
from frontier_desk.tabletop.messages import Text, say


class HeroResting(Resting[Hero]):
    """The source gives no rate, so the days for a wound are an option."""

    def needs_rest(self, scene: Sheet) -> bool:
        return bool(scene.character.wounds or scene.character.down)

    def rest(self, scene: Sheet, period: Period) -> Sheet:
        """One who is down, but not from too many wounds, is up again after an hour."""
        hero = scene.character
        clocks = Clocks(hero.mending)
        is_dazed = hero.down and len(hero.wounds) < wounds.felling_wounds(scene).total
        if clocks.run("down", period.minutes, every=HOUR, most=int(is_dazed)).times:
            scene = scene.changed(down=False)
        every = scene.options.number("healing-days") * DAY
        healed = clocks.run("wounds", period.minutes, every=every, most=len(hero.wounds)).times
        for _ in range(healed):
            scene = wounds.heal(scene, 0)
        return scene.changed(mending=clocks.minutes)

    def gauges(self, scene: Sheet) -> list[tuple[Text, Text]]:
        down = say("yes") if scene.character.down else say("no")
        return [(say("Wounds"), wounds.in_words(scene)), (say("Down"), down)]
