"""Time passes: a figure is ready for the next game. Lasting injuries stay."""

from frontier_desk.games.lotow.character import Model, Sheet, figure_of
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.character.resting import Clocks, Period, Resting
from frontier_desk.tabletop.clock import DAY
from frontier_desk.tabletop.messages import Text, say


class FigureResting(Resting[Model]):
    """The rules only say "between games", so the days are an option."""

    def needs_rest(self, scene: Sheet) -> bool:
        figure = figure_of(scene)
        return bool(figure.wounds_taken or figure.fame_spent or figure.fortune_spent)

    def rest(self, scene: Sheet, period: Period) -> Sheet:
        clocks = Clocks(scene.character.mending)
        every = scene.options.number("resting-days") * DAY
        if clocks.run("rest", period.minutes, every=every, most=int(self.needs_rest(scene))).times:
            scene = profile.rested(scene)
        return scene.changed(mending=clocks.minutes)

    def gauges(self, scene: Sheet) -> list[tuple[Text, Text]]:
        return [
            (say("Wounds left"), str(profile.wounds_left(scene))),
            (say("Fame"), str(profile.fame_left(scene))),
            (say("Fortune"), str(profile.fortune_left(scene))),
        ]
