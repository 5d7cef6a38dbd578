"""Two small posses on a table, for the tests of a game."""

from frontier_desk.games.lotow import GAME
from frontier_desk.games.lotow.fight import arms, turns
from frontier_desk.games.lotow.fight.actions.turn import GoTo
from frontier_desk.games.lotow.rules import profile
from frontier_desk.tabletop.fight.actions import settled
from frontier_desk.tabletop.messages import english
from tests.games.lotow.outfits import ENTRIES, figure, posse
from tests.playing import faces, fight_between, given, roll

BOARD = GAME.board
RULES = GAME.fight_rules
MACHINES = [each.id for each in ENTRIES.values() if each.kind == "vehicle" or "crew" in each.fields]


def lawmen():
    return posse(
        "Law",
        "lawmen",
        figure("Etta", "sheriff", "sixgun", "sword"),
        figure("Lige", "vigilante", "rifle", unit="Tatums"),
        figure("Orpha", "vigilante", "shotgun", unit="Tatums"),
    )


def outlaws(*machines, crew=2):
    men = [figure(f"Man {place}", "rowdy", "sixgun", unit="Crew") for place in range(crew)]
    band = posse("Gang", "outlaws", figure("Vane", "desperado", "sixgun"), *men)
    for id in machines:
        band = given(band, id, detail="Crew")
    return band


def prepared(*machines, crew=2):
    return fight_between([lawmen()], [outlaws(*machines, crew=crew)])


def deal(scene, cards="KH 3C KS 9D"):
    """With the usual cards, the order is Vane, Etta, the gang's men and the Tatums."""
    needed = cards.split()[: len(turns.muster(scene))]
    return roll(scene, "deal", cards=" ".join(needed)).change(scene)


def started(*machines, crew=2):
    return deal(prepared(*machines, crew=crew))


def at(scene, step):
    return GoTo(step).apply(scene)


def rolled(scene, procedure, dice=None, **inputs):
    """The fight after a roll with these dice, each named for what it is for."""
    outcome = roll(scene, procedure, faces(**dice or {}), **inputs)
    return outcome.change(settled(scene, procedure, inputs))


def holding(scene, id, entry):
    return scene.on_member(id, lambda own: given(own, entry))


def hurt(scene, *ids):
    """One wound each."""
    for id in ids:
        scene = scene.on_member(id, lambda own: profile.hurt(own, 1))
    return scene


def why_not(scene, id):
    """What keeps the figure's first weapon from firing."""
    return english(arms.hindrance(scene, arms.of_figure(scene, id)[0]))
