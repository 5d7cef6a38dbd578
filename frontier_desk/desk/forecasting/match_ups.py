"""Fights that exist only to be forecast, and the log of one of a forecast's fights."""

from collections.abc import Sequence

from frontier_desk.desk.desk import Desk
from frontier_desk.tabletop.fight.forecast import playing_on
from frontier_desk.tabletop.fight.scene import AnyFightScene
from frontier_desk.tabletop.fight.state import Side
from frontier_desk.tabletop.game import game_of
from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.messages import Refusal, Text, say


def match_up(desk: Desk, side: Sequence[str], against: Sequence[str]) -> AnyFightScene:
    """A prepared fight between characters of one campaign, as they are now. Nothing is stored."""
    home = desk.home_of(side[0])
    blank = desk.blank_scene(desk.campaign(home))
    game = game_of(blank)
    scene = game.blank_fight(blank.rules).but(stock=blank.stock)
    teams: dict[Side, Sequence[str]] = {"posse": side, "opposition": against}
    for team, ids in teams.items():
        for id in ids:
            sheet = desk.scene(id)
            name = sheet.character.title
            if desk.home_of(id) != home:
                raise Refusal(say("{name} is in another campaign.", name=name))
            if sheet.character.story_only:
                raise Refusal(say("{name} has no numbers yet.", name=name))
            if id in scene.fight.ids:
                raise Refusal(say("{name} is named twice.", name=name))
            scene = game.fight_rules.join(scene, sheet, team)
    return scene.but(held_elsewhere=desk.roster.held_outside(home, scene.members))


def replaying(scene: AnyFightScene, seed: int, number: int) -> Job[Sequence[Text]]:
    """What happens in one of the fights of a forecast with this seed."""
    end = scene
    for after in playing_on(game_of(scene).fight_rules, scene, seed, number):
        end = after
        yield None
    story: Sequence[Text] = end.fight.story[len(scene.fight.story) :]
    return story
