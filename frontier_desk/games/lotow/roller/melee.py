"""The roller's form for a fight hand to hand."""

from frontier_desk.games.lotow.character import Figure, Sheet
from frontier_desk.games.lotow.roller import fame
from frontier_desk.games.lotow.roller.figure_choice import subject, subject_inputs
from frontier_desk.games.lotow.rules import melee, profile
from frontier_desk.games.lotow.rules.melee import Corner, Terms
from frontier_desk.games.lotow.rules.tables import Grip
from frontier_desk.games.lotow.rules.wounds import needed_to_wound
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Field, Values, choice, flag, number
from frontier_desk.tabletop.layout.blocks import Block, Grid, Name
from frontier_desk.tabletop.messages import Text, joined, say, signed
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.tabletop.views import read_view

_FOE_RATINGS = ("fightin", "strength", "grit", "attacks", "wounds", "pluck")


class _Stranger(Figure, frozen=True, kw_only=True):
    """A foe who has no sheet."""

    @property
    def title(self) -> Text:
        return say("The foe")


def grip_input(id: str, name: Text, rules: Rules) -> Field:
    """Anyone can pick something up, so every way is offered."""
    every = rules.tables[Grip.table_id].choices
    return choice(id, name, {"": say("The best at hand"), **every})


def situation_inputs() -> list[Field]:
    """Banners, and who is trapped."""
    trapped = say("A loser who cannot back away takes double strikes.")
    return [
        flag("banner", say("A friendly banner within 3”"), place="more"),
        flag("foe-banner", say("The foe’s banner within 3”"), place="more"),
        flag("trapped", say("Trapped"), place="more", summary=trapped),
        flag("foe-trapped", say("The foe is trapped"), place="more", summary=trapped),
    ]


def fame_inputs(id: str, figure: Sheet) -> list[Field]:
    """The pledge of a figure who has Fame left."""
    left = profile.fame_left(figure)
    if not left:
        return []
    name = say("{name}’s Fame, at most", name=figure.character.title)
    hint = say("Spent only to get ahead in the fight.")
    return [number(id, name, 0, least=0, most=left, summary=hint)]


def needs(own: Corner, foe: Corner) -> Grid:
    """Everyone's dice to win, and roll to wound."""
    rows = []
    for corner, other in ((own, foe), (foe, own)):
        grit = profile.stat(other.first, "grit")
        for each in corner.brawlers:
            name = Name(each.sheet.character.title, why=melee.grip_caption(each.sheet, each.grip))
            dice = joined([f"{each.attacks}d6", signed(each.to_win) if each.to_win else ""], "")
            wounds_on = needed_to_wound(each.sheet.rules, each.blow, grit).caption
            rows.append([name, Name(dice), Name(wounds_on)])
    return Grid(["", say("To win"), say("To wound")], rows, (4, 3, 3))


def _foe_inputs(figure: Sheet) -> list[Field]:
    """The foe's Pluck matters only against Repartee."""
    fields = []
    for id in _FOE_RATINGS:
        if id != "pluck" or profile.knows(figure, "repartee"):
            rating = figure.rules.ratings[id]
            name = say("Foe’s {name}", name=rating.name)
            fields.append(number(f"foe-{id}", name, rating.blank, least=1, most=rating.most))
    return fields


def _inputs(scene: Sheet, inputs: Values) -> list[Field]:
    figure = subject(scene, inputs)
    grips = scene.rules.tables[Grip.table_id].choices
    return [
        *subject_inputs(scene),
        grip_input("weapon", say("Weapon"), scene.rules),
        choice("foe-weapon", say("Foe’s weapon"), grips, "hand"),
        *_foe_inputs(figure),
        *fame_inputs("fame", figure),
        flag("charging", say("Charging"), place="more"),
        *situation_inputs(),
    ]


def _corners(scene: Sheet, inputs: Values) -> tuple[Corner, Corner]:
    terms = read_view(Terms, inputs)
    ratings = {id: level for id in _FOE_RATINGS if (level := inputs.number(f"foe-{id}"))}
    stranger = scene.with_character(_Stranger(id="foe", ratings=ratings))
    own = melee.brawler(subject(scene, inputs), terms.weapon, inputs.flag("charging"))
    foe = melee.brawler(stranger, terms.foe_weapon)
    return (
        Corner([own], terms.banner, terms.trapped, terms.fame),
        Corner([foe], terms.foe_banner, terms.foe_trapped),
    )


def _preview(scene: Sheet, inputs: Values) -> list[Block]:
    return [needs(*_corners(scene, inputs))]


def _fight(scene: Sheet, inputs: Values, chance: Chance) -> Outcome:
    bout = melee.fight(*_corners(scene, inputs), chance)

    def pay(scene: Sheet) -> Sheet:
        for bid in bout.bids:
            scene = fame.paying("", bid.figure, bid.fame).change(scene)
        return scene

    return melee.outcome_of(bout).but(change=pay, then=fame.after_a_fight(bout))


FIGHT: Procedure[Sheet] = Procedure(
    id="fight",
    name=say("Fight"),
    run=_fight,
    outcomes=melee.OUTCOMES,
    inputs=_inputs,
    preview=_preview,
    good=melee.WON,
    watch=("fells", "falls"),
    needs_character=False,
)
