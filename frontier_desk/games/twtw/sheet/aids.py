"""What goes on second sides, on cards and on the Judge's screen."""

from collections.abc import Mapping, Sequence

from frontier_desk.games.twtw.character import Hero, Sheet
from frontier_desk.games.twtw.rules import attacks, traits, weapons, wounds
from frontier_desk.games.twtw.rules.action_classes import CLASSES, WHAT_MOVING_IS
from frontier_desk.games.twtw.rules.allotments import WHAT_THEY_HOLD
from frontier_desk.games.twtw.rules.skills import Skill
from frontier_desk.games.twtw.rules.weapons import Weapon
from frontier_desk.tabletop.layout import charts
from frontier_desk.tabletop.layout.charts import option_number, table_chart
from frontier_desk.tabletop.layout.common_blocks import listing
from frontier_desk.tabletop.layout.paper_blocks import Armament, Chart, Term, Track
from frontier_desk.tabletop.layout.play_aids import PlayAids, counted_track
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rules.rulebook import Rules

_FOR_PLAYERS = (
    "checks",
    "difficulties",
    "round",
    "attacks",
    "movement",
    "cover",
    "wounds",
    "skills",
)


class HeroAids(PlayAids[Hero]):
    """The phases and the classes of action are on a sheet's first side."""

    rule_kinds = ("edge",)

    def charts(self, rules: Rules) -> Mapping[str, Chart]:
        classes = [[Term(each.name, each.summary)] for each in CLASSES.values()]
        return {
            "checks": _checks(rules),
            "difficulties": table_chart(rules, "difficulties", "tn", note=""),
            "skills": _skills(rules),
            "round": _round(rules),
            "phases": table_chart(rules, "phases", "full", "partial"),
            "classes": Chart(say("Classes of action"), classes, note=WHAT_MOVING_IS),
            "allotments": Chart(say("Allotments"), [[WHAT_THEY_HOLD]]),
            "attacks": _attacks(rules),
            "movement": table_chart(rules, "movement", "modifier", signs=True, note=""),
            "cover": table_chart(rules, "cover", "tn", signs=True),
            "wounds": _wounds(rules),
            "weapons": _weapons(rules),
            "house-rules": charts.house_rules_chart(rules),
        }

    def players_charts(self, scene: Sheet) -> Sequence[str]:
        return _FOR_PLAYERS

    def armaments(self, scene: Sheet) -> Sequence[Armament]:
        found = []
        for weapon in weapons.carried(scene):
            facts: list[Text] = [attacks.code(scene, weapon.id), weapon.damage]
            if weapon.is_ranged:
                facts.append(say("increment {paces}", paces=weapon.increment))
            found.append(Armament(weapon.title, joined(facts, ", "), weapon.capacity))
        return found

    def tracks(self, scene: Sheet) -> Sequence[Track]:
        felling = wounds.felling_wounds(scene).total
        return [counted_track(say("Wounds"), felling, len(scene.character.wounds))]


def _checks(rules: Rules) -> Chart:
    bump = say("Each {step} over the TN.", step=option_number(rules, "bump"))
    return charts.rules_chart(
        say("Checks"),
        Term(say("Check"), say("Draw a card, or keep the best of the level in exploding dice.")),
        Term(say("Bump"), bump),
        Term(say("Skill"), say("Its own level, with its trait’s die.")),
        Term(say("Untrained"), say("The trait’s level, with d4s.")),
    )


def _round(rules: Rules) -> Chart:
    draw = say(
        "Check {trait} and take any phase whose TN you meet; with none, go last in IV.",
        trait=traits.name(rules, "reflexes"),
    )
    order = rules.option("phase-order")
    within = order.show(rules.options.text(order.id))
    return charts.rules_chart(
        say("A round"),
        Term(say("Declaring"), say("Lay a class and an allotment face down.")),
        Term(say("Initiative"), draw),
        Term(order.name, charts.marked(within, rules.origin_of(order.id))),
        Term(say("Surprised"), charts.marked(say("Act last in Phase IV."), "default")),
    )


def _attacks(rules: Rules) -> Chart:
    rows = [
        [say("TN of an attack"), option_number(rules, "attack-tn")],
        [say("Each increment after the first"), charts.option_modifier(rules, "range-step")],
        [say("Bumps that put a target down"), option_number(rules, "felling-bumps")],
    ]
    return Chart(say("Attacks"), rows)


def _wounds(rules: Rules) -> Chart:
    rows = [
        [say("Each comes off every check"), option_number(rules, "wound-penalty")],
        [say("Wounds that put a fighter down"), option_number(rules, "felling-wounds")],
        [say("Days for one to heal"), option_number(rules, "healing-days")],
    ]
    return Chart(say("Wounds"), rows, note=say("Each hit is a wound."))


def _skills(rules: Rules) -> Chart:
    skills = [Skill.of_entry(entry) for entry in rules.offered("skill") if not entry.banned]
    terms = []
    for id, name in traits.choices(rules).items():
        if names := listing(skill.title for skill in skills if skill.trait == id):
            terms.append(Term(name, names))
    return charts.rules_chart(charts.marked(say("Skills"), "default"), *terms)


def _weapons(rules: Rules) -> Chart:
    rows = []
    for weapon in map(Weapon.of_entry, rules.offered("weapon")):
        if weapon.is_ranged and not weapon.entry.banned:
            name = charts.marked(weapon.title, weapon.entry.origin)
            rows.append([name, str(weapon.increment), str(weapon.capacity or "")])
    headers: list[Text] = ["", say("Increment"), say("Shots")]
    return Chart(say("Weapons"), rows, headers=headers)
