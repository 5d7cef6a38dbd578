"""Finding whom a change of rules affects."""

from frontier_desk.desk.campaign import rule_changes
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.rules.entries import AtLeast
from tools.benchmark.libraries import peopled
from tools.benchmark.measuring import report, timed


def measure(folder):
    with peopled(folder, 1000) as desk:
        home = desk.campaigns()[0].id
        present = rule_changes.rules_of(desk, home)
        harder = present.entries["gunslinger"].but(requires=(AtLeast("dexterity", 5),))
        took = timed(lambda: finish(rule_changes.effects(desk, home, present.with_entry(harder))))
        report("Whom a rule change affects, 1,000 characters", f"{took:.0f} ms", "1 s")
