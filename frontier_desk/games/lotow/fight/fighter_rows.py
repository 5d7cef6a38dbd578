"""What a figure's row says: its card, Grit and Wounds, its gun, and how it stands."""

from frontier_desk.games.lotow.character import figure_of
from frontier_desk.games.lotow.fight import arms, forces, machines, tactics, turns
from frontier_desk.games.lotow.fight.arms import Arm
from frontier_desk.games.lotow.fight.state import MOVES, SkirmishScene
from frontier_desk.games.lotow.rules import profile, riding
from frontier_desk.games.lotow.rules.tables import Cover
from frontier_desk.games.lotow.sheet import cells
from frontier_desk.tabletop.dice.cards import card_face, card_name
from frontier_desk.tabletop.fight.facts import FighterFacts, Setting
from frontier_desk.tabletop.layout.blocks import Chip, Name
from frontier_desk.tabletop.messages import Text, joined, say, say_count


def facts(scene: SkirmishScene, id: str) -> FighterFacts:
    """A posse has none, being no figure."""
    if scene.members[id].is_group:
        return FighterFacts()
    figure = scene.member(id)
    is_out = scene.fight.is_out(figure)
    return FighterFacts(
        badge=_card(scene, id),
        numbers=say("Out of action") if is_out else _numbers(scene, id),
        notes=[*_held_back(scene, id), *_notes(scene, id)] if scene.stands(id) else (),
        track=cells.track(figure, "wounds"),
        brief=say("out ‹of action›") if is_out else _brief(scene, id),
        wounds=wounds_in_words(scene, id),
    )


def wounds_in_words(scene: SkirmishScene, id: str) -> Text:
    """Wounds from before the first deal are not this game's."""
    figure = scene.member(id)
    taken = min(figure_of(figure).wounds_taken, profile.stat(figure, "wounds"))
    if not (taken and scene.fight.round):
        return ""
    return say_count("{count} wound", "{count} wounds", taken)


def _card(scene: SkirmishScene, id: str) -> Name:
    for place in scene.fight.order:
        if place.card and id in place.ids:
            return Name(card_face(place.card), why=card_name(place.card))
    return Name("—")


def _numbers(scene: SkirmishScene, id: str) -> Text:
    figure = scene.member(id)
    grit = say("Grit {grit}", grit=profile.stat(figure, "grit"))
    if ride := machines.ridden_by(scene, id):
        return joined([grit, ride.kit.entry.name])
    parts = [grit]
    if fortune := profile.fortune_left(figure):
        parts.append(say("Fortune {points}", points=fortune))
    if fame := profile.fame_left(figure):
        parts.append(say("Fame {points}", points=fame))
    if any(machine.is_fearsome for machine in machines.served_by(scene, id)):
        parts.append(say("fearsome"))
    return joined(parts)


def _brief(scene: SkirmishScene, id: str) -> Text:
    figure = scene.member(id)
    if forces.opponents(scene, id):
        return say("fights")
    if scene.fight.fighter(id).has("knocked-down"):
        return say("prone")
    if scene.fight.fighter(id).has("diving"):
        return say("dives")
    wounds = profile.stat(figure, "wounds")
    return f"{profile.wounds_left(figure)}/{wounds}" if wounds > 1 else ""


def _held_back(scene: SkirmishScene, id: str) -> list[Chip]:
    """A group's row lists no conditions, so it is told of those that cost it its turn."""
    conditions = scene.fight.fighter(id).conditions
    if not conditions or len(scene.fight.group_of(id)) == 1:
        return []
    return [Chip(each.name) for each in conditions if each.id in turns.HELD_BACK_BY]


def _notes(scene: SkirmishScene, id: str) -> list[Chip]:
    if scene.fight.stage != "running":
        return []
    if foes := tuple(map(scene.name_of, forces.opponents(scene, id))):
        return [Chip(say("In a fight"), why=say("Fighting {foes}", foes=foes))]
    moved = scene.fight.stance(id).moved
    return [] if moved == "none" else [Chip(MOVES[moved])]


def settings(scene: SkirmishScene, id: str) -> list[Setting]:
    """Range and the saddle have a chip only while they differ from the usual."""
    if scene.members[id].is_group:
        return []
    return [*_gun(scene, id), _cover(scene, id), _range(scene, id), *_saddle(scene, id)]


def _take_gun(scene: SkirmishScene, id: str, value: str) -> SkirmishScene:
    return scene.with_stance(id, weapon=value)


def _take_cover(scene: SkirmishScene, id: str, value: str) -> SkirmishScene:
    return scene.with_stance(id, cover=value)


def _set_range(scene: SkirmishScene, id: str, value: str) -> SkirmishScene:
    return scene.with_stance(id, close=value == "close")


def _mount_or_dismount(scene: SkirmishScene, id: str, value: str) -> SkirmishScene:
    return scene.with_stance(id, afoot=value == "afoot")


def _gun_text(scene: SkirmishScene, arm: Arm) -> Text:
    return joined([arm.weapon.entry.name, arms.hindrance(scene, arm)], ": ")


def _gun(scene: SkirmishScene, id: str) -> list[Setting]:
    """The chip names the gun that would fire now, or else what holds up the best."""
    owned = tactics.best_first(scene, id, arms.of_figure(scene, id))
    if not owned:
        return []
    ready = {arm.key for arm in arms.ready(scene, id)}
    shown = next((arm for arm in owned if arm.key in ready), owned[0])
    choices: dict[str, Text] = {"": say("The best that is ready")}
    for arm in owned:
        choices.setdefault(arm.weapon.entry.id, _gun_text(scene, arm))
    chosen = scene.fight.stance(id).weapon
    setting = Setting(
        id="gun",
        name=say("Gun"),
        choices=choices,
        value=chosen if chosen in choices else "",
        change=_take_gun,
        text=_gun_text(scene, shown),
        for_a_side=False,
    )
    return [setting]


def _cover(scene: SkirmishScene, id: str) -> Setting:
    choices = {"": say("No cover"), **scene.rules.tables[Cover.table_id].choices}
    cover = scene.fight.stance(id).cover
    return Setting(
        id="cover",
        name=say("Cover"),
        choices=choices,
        value=cover if cover in choices else "",
        change=_take_cover,
    )


def _range(scene: SkirmishScene, id: str) -> Setting:
    close = scene.fight.stance(id).close
    return Setting(
        id="range",
        name=say("Range"),
        choices={"": say("Farther than 6”"), "close": say("Within 6”")},
        value="close" if close else "",
        change=_set_range,
        is_shown=close,
    )


def _saddle(scene: SkirmishScene, id: str) -> list[Setting]:
    if not riding.is_mounted(scene.member(id)):
        return []
    afoot = scene.fight.stance(id).afoot
    setting = Setting(
        id="saddle",
        name=say("Saddle"),
        choices={"": say("Mounted"), "afoot": say("On foot")},
        value="afoot" if afoot else "",
        change=_mount_or_dismount,
        is_shown=afoot,
    )
    return [setting]
