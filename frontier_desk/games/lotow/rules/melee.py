"""A fight hand to hand, with the pulp modifiers for weapons."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from frontier_desk.games.lotow.character import Sheet
from frontier_desk.games.lotow.rules import profile, rolls, weapon_text, weapons
from frontier_desk.games.lotow.rules.tables import Grip
from frontier_desk.games.lotow.rules.throws import SIX, Best, Pool, Reach
from frontier_desk.games.lotow.rules.wounds import (
    Blow,
    Target,
    Wounding,
    roll_to_wound,
    wound_headline,
)
from frontier_desk.tabletop.character.memory import lasting
from frontier_desk.tabletop.dice.chance import Chance, thrown_by
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.lazy import lazy
from frontier_desk.tabletop.messages import Text, say
from frontier_desk.tabletop.rolls.procedure import Outcome

OUTCOMES: dict[str, Text] = {
    "falls": say("Loses and goes down"),
    "hurt": say("Loses and is wounded"),
    "loses": say("Is pushed back"),
    "wins": say("Pushes the foe back"),
    "wounds": say("Wins and wounds"),
    "fells": say("Puts the foe down"),
}
WON = ("wins", "wounds", "fells")
_LOST = ("loses", "hurt", "falls")
_WAIVED_BY = {"unarmed": "pugilist", "two-handed": "strongman"}


@immutable(kw_only=True)
class Terms:
    """What the players choose about a fight. A blank weapon is the best at hand."""

    weapon: str = ""
    foe_weapon: str = ""
    banner: bool = False
    foe_banner: bool = False
    trapped: bool = False
    foe_trapped: bool = False
    fame: int = 0
    foe_fame: int = 0


@immutable
class Brawler:
    """One figure in a fight."""

    sheet: Sheet
    grip: Grip
    charging: bool = False

    @property
    def to_win(self) -> int:
        return self.grip.win + _bonus(self.sheet, "fight-win")

    @property
    def attacks(self) -> int:
        fury = self.charging and profile.knows(self.sheet, "fury")
        return profile.stat(self.sheet, "attacks") + fury

    @property
    def dice(self) -> Best:
        """A Swordsman with a sabre throws ones again."""
        return Best(self.attacks, ones_again=self.grip.id == "hand" and _fences(self.sheet))

    @property
    def blow(self) -> Blow:
        """What each strike brings to the roll to wound."""
        return Blow(
            strength=profile.stat(self.sheet, "strength"),
            modifier=self.grip.wound + _bonus(self.sheet, "fight-wound"),
            never_worse_than_even=profile.knows(self.sheet, "sidewinder"),
            dirty=profile.knows(self.sheet, "dirty-fighter"),
        )


@lasting
def _bonus(figure: Sheet, target: str) -> int:
    return sum(part.amount for part in figure.bonuses(target))


@lasting
def _fences(figure: Sheet) -> bool:
    has_sabre = any(weapon.sabre for weapon in weapons.carried(figure))
    return has_sabre and profile.knows(figure, "swordsman")


class MeleeScore(NamedTuple):
    """The higher die wins, and then the better Fightin'."""

    die: int
    fightin: int


@immutable
class Corner:
    """One side of a fight. The first brawler takes its wounds."""

    brawlers: Sequence[Brawler]
    banner: bool = False
    trapped: bool = False
    fame: int = 0
    """The most that the first brawler will spend to win."""

    @property
    def first(self) -> Sheet:
        return self.brawlers[0].sheet

    @lazy
    def fightin(self) -> int:
        return max(profile.stat(brawler.sheet, "fightin") for brawler in self.brawlers)

    def shifted(self, score: MeleeScore, fame: int) -> MeleeScore:
        """Fame cannot turn a die past 6."""
        best = SIX + max(each.to_win for each in self.brawlers)
        die = score.die + fame * self.first.options.number("fame-shift")
        return MeleeScore(min(best, die), self.fightin)

    def score(self, chance: Chance) -> MeleeScore:
        """Everyone throws, and the best die counts."""
        dice = []
        for each in self.brawlers:
            purpose = say("{name}, to win", name=each.sheet.character.title)
            thrown_by(chance, each.sheet.character.id)
            dice.append(chance.throw(each.dice, purpose) + each.to_win)
        return MeleeScore(max(dice), self.fightin)


class Strike(NamedTuple):
    """One winner's roll to wound."""

    striker: Sheet
    wounding: Wounding


class Bid(NamedTuple):
    """Fame that was spent to win."""

    figure: Sheet
    fame: int


@immutable(kw_only=True)
class Bout:
    """How a fight came out. Nobody has paid Fame or taken wounds yet."""

    won: bool
    winner: Corner
    loser: Corner
    bids: Sequence[Bid]
    strikes: Sequence[Strike]

    @property
    def wounds(self) -> int:
        return sum(strike.wounding.wounds for strike in self.strikes)

    @lazy
    def target(self) -> Target:
        """Whoever takes the wounds."""
        return Target.of(self.loser.first)


def _grip(figure: Sheet, id: str) -> Grip:
    """Without the penalties that a skill waives."""
    grip = Grip.find(figure.rules, id)
    if id in _WAIVED_BY and profile.knows(figure, _WAIVED_BY[id]):
        return replace(grip, win=max(0, grip.win), wound=max(0, grip.wound))
    return grip


@lasting
def grips(figure: Sheet) -> list[Grip]:
    """The ways in which a figure can fight, the one most likely to win first."""
    carried = weapons.carried(figure)
    ids = [weapon.fighting for weapon in carried if weapon.fighting]
    has_long_gun = any(weapon.family in ("rifle", "longarm") for weapon in carried)
    if has_long_gun and any(weapon.fixes for weapon in carried):
        ids.append("hand")
    found = [_grip(figure, id) for id in dict.fromkeys([*ids, "unarmed"])]
    return sorted(found, key=lambda grip: (grip.win, grip.wound), reverse=True)


def grip_caption(figure: Sheet, grip: Grip | None = None) -> Text:
    """A way of fighting with its modifiers, by default the figure's best."""
    grip = grip or grips(figure)[0]
    return say("{weapon}: {modifiers}", weapon=grip.name, modifiers=weapon_text.modifiers(grip))


def brawler(figure: Sheet, grip_id: str = "", charging: bool = False) -> Brawler:
    """With the best weapon at hand, unless another is named."""
    grip = _grip(figure, grip_id) if grip_id else grips(figure)[0]
    return Brawler(figure, grip, charging)


def _outbid(corners: Sequence[Corner], scores: list[MeleeScore]) -> list[int]:
    """By turns, a side that is not ahead buys the lead if it can. Gives the Fame spent."""
    spent = [0, 0]
    for side in (0, 1) * SIX:
        corner = corners[side]
        for fame in range(corner.fame - spent[side] + 1):
            shifted = corner.shifted(scores[side], fame)
            if shifted > scores[1 - side]:
                scores[side] = shifted
                spent[side] += fame
                break
    return spent


def _duel(own: Corner, foe: Corner, chance: Chance) -> tuple[bool, list[Bid]]:
    """Whether `own` wins, and the Fame spent.

    A banner throws one die again for a side that is not winning, the loser's first.
    """
    corners = (own, foe)
    scores = [corner.score(chance) for corner in corners]
    for side in sorted((0, 1), key=scores.__getitem__):
        corner = corners[side]
        if corner.banner and scores[side] <= scores[1 - side]:
            thrown_by(chance, corner.first.character.id)
            again = chance.throw(Best(1), say("Again, for the banner")) + corner.brawlers[0].to_win
            scores[side] = max(scores[side], MeleeScore(again, corner.fightin))
    bids = []
    if own.fame or foe.fame:
        spent = zip(corners, _outbid(corners, scores), strict=True)
        bids = [Bid(corner.first, fame) for corner, fame in spent if fame]
    if scores[0] == scores[1]:
        purpose = say("A tie: {name} wins on 4+", name=own.first.character.title)
        thrown_by(chance, own.first.character.id)
        return bool(chance.throw(Pool(1, 4), purpose).dice), bids
    return scores[0] > scores[1], bids


def _dares_strike(striker: Sheet, loser: Sheet, chance: Chance) -> bool:
    if not profile.knows(loser, "repartee"):
        return True
    needed = rolls.needed_for(striker, profile.breakdown(striker, "pluck"))
    purpose = say("{name}’s Pluck, against Repartee", name=striker.character.title)
    thrown_by(chance, striker.character.id)
    return chance.throw(Reach(needed, 2), purpose) == needed


def _strike(striker: Brawler, loser: Corner, chance: Chance) -> Strike:
    target = Target.of(loser.first)
    thrown_by(chance, striker.sheet.character.id)
    blows = striker.attacks * (2 if loser.trapped else 1)
    wounding = roll_to_wound(striker.sheet.rules, striker.blow, target, blows, chance)
    return Strike(striker.sheet, wounding)


def fight(own: Corner, foe: Corner, chance: Chance) -> Bout:
    """Both sides throw to win, and the winners strike."""
    won, bids = _duel(own, foe, chance)
    winner = own if won else foe
    loser = foe if won else own
    strikers = [each for each in winner.brawlers if _dares_strike(each.sheet, loser.first, chance)]
    strikes = [_strike(each, loser, chance) for each in strikers]
    return Bout(won=won, winner=winner, loser=loser, bids=bids, strikes=strikes)


def outcome_of(bout: Bout) -> Outcome:
    """It changes nothing by itself."""
    target = bout.target
    is_down = bout.wounds >= target.wounds
    steps = [
        say("{name} spends {fame} Fame.", name=bid.figure.character.title, fame=bid.fame)
        for bid in bout.bids
    ]
    steps.append(say("{name} wins the fight.", name=bout.winner.first.character.title))
    if len(bout.strikes) < len(bout.winner.brawlers):
        steps.append(say("{name}’s Repartee stays a foe’s hand.", name=target.name))
    if not is_down and not bout.loser.trapped:
        steps.append(say("{name} backs away 1”.", name=target.name))
    words = WON if bout.won else _LOST
    word = words[(bout.wounds > 0) + is_down]
    headline: Text = say("{name} gives ground", name=target.name)
    if bout.wounds:
        headline = wound_headline(target, bout.wounds)
    return Outcome(word, headline, {"won": bout.won, "wounds": bout.wounds}, steps)
