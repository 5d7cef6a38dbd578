"""What goes on second sides, on cards and on the GM's screen."""

from collections.abc import Mapping, Sequence

from frontier_desk.games.lotow.character import Model, Sheet, is_posse
from frontier_desk.games.lotow.posse import prices, treasury
from frontier_desk.games.lotow.posse.members import PosseFigures
from frontier_desk.games.lotow.rules import profile
from frontier_desk.games.lotow.rules.picks import FigureType
from frontier_desk.games.lotow.rules.weapons import Weapon, carried
from frontier_desk.games.lotow.sheet import cells, charts, printed_machines
from frontier_desk.tabletop.character.character import Held
from frontier_desk.tabletop.layout.paper_blocks import Armament, Card, Chart, Term, Track
from frontier_desk.tabletop.layout.play_aids import PlayAids, track_of, two_column_chart
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rules.rulebook import Rules

_FOR_PLAYERS = ("turn", "tests", "movement", "shooting", "cover", "wound-chart", "fighting")
_FOR_MACHINES = ("penetration", "vehicle-damage", "breakdown")


class FigureAids(PlayAids[Model]):
    """A posse's second side has the rules of all its figures, each once."""

    def charts(self, rules: Rules) -> Mapping[str, Chart]:
        return charts.every_chart(rules)

    def players_charts(self, scene: Sheet) -> Sequence[str]:
        if is_posse(scene) and printed_machines.machines(scene):
            return [*_FOR_PLAYERS, *_FOR_MACHINES]
        return _FOR_PLAYERS

    def rule_text(self, scene: Sheet, held: Held) -> Text:
        return cells.rule_of(held)

    def rule_charts(self, scene: Sheet) -> Sequence[Chart]:
        if scene.character.creature:
            return []
        figures = PosseFigures(scene).fit if is_posse(scene) else [scene]
        lines = []
        for figure in figures:
            lines += [self.rule_line(figure, held) for held in _with_rules(figure)]
        if is_posse(scene):
            lines += [self.rule_line(scene, held) for held in scene.held("gear")]
            for machine in printed_machines.machines(scene):
                lines.append(Term(machine.entry.name, printed_machines.rule(scene, machine)))
        return [two_column_chart(say("Reminders"), lines)] if lines else []

    def card_numbers(self, scene: Sheet) -> Sequence[Term]:
        if scene.character.creature:
            return ()
        if not is_posse(scene):
            return [_in_dollars(say("Cost"), prices.cost(scene).total)]
        cash = treasury.cash(scene)
        cost = PosseFigures(scene).cost
        return [_in_dollars(cost.name, cost.total), _in_dollars(cash.name, cash.total)]

    def armaments(self, scene: Sheet) -> Sequence[Armament]:
        return [printed_machines.armament(scene, weapon) for weapon in carried(scene)]

    def tracks(self, scene: Sheet) -> Sequence[Track]:
        if is_posse(scene):
            return ()
        return [track_of(cells.track(scene, id)) for id in cells.TRACKS if profile.stat(scene, id)]

    def more_cards(self, scene: Sheet) -> Sequence[Card]:
        if not is_posse(scene):
            return ()
        roster = PosseFigures(scene)
        return [printed_machines.card(roster, each) for each in printed_machines.machines(scene)]


def _in_dollars(name: Text, amount: int) -> Term:
    return Term(name, prices.dollars(amount))


def _with_rules(figure: Sheet) -> list[Held]:
    """The type, skills and kit that have a rule to remember."""
    noted = []
    for kind in map(FigureType.of, figure.held("type")):
        if kind.loyal or kind.crowd or kind.brawler:
            noted.append(kind.held)
    noted += figure.held("skill", "gear", "injury", "ability")
    for weapon in map(Weapon.of, figure.held("weapon")):
        if weapon.fire not in ("", "aimed") or weapon.fixes or weapon.fans:
            noted.append(weapon.held)
    return noted
