"""What a shot leaves to do: the others under its template, and the hits that were kept back."""

from collections.abc import Sequence

from frontier_desk.games.lotow.fight import arms, follow_ups, targets
from frontier_desk.games.lotow.fight.actions.next_step import moved_on
from frontier_desk.games.lotow.fight.state import SkirmishScene
from frontier_desk.games.lotow.rules.attacks import Aim, Shot, Volley
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.fields import Value
from frontier_desk.tabletop.fight.actions import RolledAction
from frontier_desk.tabletop.fight.state import FollowUp
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Text, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome


def packed(keys: Sequence[str]) -> str:
    """Several figures, guns or vehicles as one input."""
    return ",".join(keys)


def unpacked(keys: str) -> list[str]:
    """The reverse of `packed`."""
    return [key for key in keys.split(",") if key]


@immutable(kw_only=True)
class Catch(RolledAction[SkirmishScene]):
    """Says who is under a template. Each is then hit in a roll of their own."""

    procedure_id = "template"

    fighter: str
    weapon: str
    mode: str = ""
    close: bool = False
    target: str = ""
    """Who has been hit already."""
    caught: str = ""
    near: str = ""
    """Those who must Dive for Cover."""

    def follow_up(self, scene: SkirmishScene) -> FollowUp:
        """The question, waiting on the board."""
        weapon = arms.find(scene, self.fighter, self.weapon).name
        text = say("{weapon}: who is under the template?", weapon=weapon)
        return self.as_follow_up(text)

    def in_words(self, scene: SkirmishScene) -> Text:
        """Who is caught."""
        if names := tuple(targets.name_of(scene, key) for key in unpacked(self.caught)):
            return say("It catches {names}", names=names)
        return say("It catches nobody else") if self.target else say("It catches nobody")

    def roll(self, scene: SkirmishScene, chance: Chance) -> Outcome:
        """It takes no dice."""
        weapon = arms.find(scene, self.fighter, self.weapon).name
        aim = Aim(fighter=self.fighter, weapon=self.weapon, mode=self.mode, close=self.close)

        def change(scene: SkirmishScene) -> SkirmishScene:
            # A thrower who falls to his own dynamite must be the last, or the rest go unrolled.
            for key in sorted(unpacked(self.caught), key=self.fighter.__eq__):
                name = targets.name_of(scene, key)
                text = say("{name}: under the template", name=name)
                scene = scene.but(fight=scene.fight.with_follow_ups(_hits(text, aim, key)))
            for id in unpacked(self.near):
                scene = follow_ups.with_dive(scene, id)
            return moved_on(scene)

        return Outcome("placed", self.in_words(scene), change=change, title=weapon)


def _hits(text: Text, aim: Aim, target: str, count: int | None = None) -> FollowUp:
    inputs: dict[str, Value] = {
        "fighter": aim.fighter,
        "weapon": aim.weapon,
        "mode": aim.mode,
        "close": aim.close,
        "target": target,
        "count": count,
    }
    return FollowUp(text, "hits", inputs)


def with_template(scene: SkirmishScene, shot: Shot, target: str, volley: Volley) -> SkirmishScene:
    """A template that has come down may catch others too."""
    if not shot.spreads(volley.hits):
        return scene
    aim = shot.aim
    catch = Catch(
        fighter=aim.fighter, weapon=aim.weapon, mode=aim.mode, close=aim.close, target=target
    )
    return scene.but(fight=scene.fight.with_follow_ups(catch.follow_up(scene)))


def with_spare_hits(scene: SkirmishScene, shot: Shot, target: str, volley: Volley) -> SkirmishScene:
    """They wait for the next foe in the open, unless another is chosen."""
    if not volley.spare:
        return scene
    clear = targets.clear_shots(scene, shot.aim.fighter, shot.weapon)
    other = next((key for key in clear if key != target), target)
    name = targets.name_of(scene, other)
    text = say_count(
        "{count} more hit, on {name}", "{count} more hits, on {name}", volley.spare, name=name
    )
    return scene.but(fight=scene.fight.with_follow_ups(_hits(text, shot.aim, other, volley.spare)))
