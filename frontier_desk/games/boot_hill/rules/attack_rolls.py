"""An attack in words: the twenty faces before the throw, and the outcome after it."""

from collections.abc import Sequence

from frontier_desk.games.boot_hill.character import PARTS, SEVERITIES, Sheet, Wound, as_severity
from frontier_desk.games.boot_hill.rules import wounds as harm
from frontier_desk.games.boot_hill.rules.bullets import Attack, Bullet, Split
from frontier_desk.tabletop.layout.blocks import Block, Remark, Strip, Sum, Tile, Tone
from frontier_desk.tabletop.messages import Text, joined, say
from frontier_desk.tabletop.rolls.procedure import Outcome

WOUNDING = ("scrape", "minor", "serious", "mortal")
SHOT_OUTCOMES: dict[str, Text] = {
    "jam": say("Jam"),
    "miss": say("Miss"),
    "minor": SEVERITIES["minor"],
    "serious": SEVERITIES["serious"],
    "mortal": SEVERITIES["mortal"],
}
BLOW_OUTCOMES: dict[str, Text] = {
    "miss": say("Miss"),
    **{str(s): SEVERITIES[s] for s in SEVERITIES},
}

_NO_HIT = {
    "jam": say("The gun jams"),
    "over": say("Too high, a miss"),
    "under": say("Under the DV, a miss"),
}


def _tile(attack: Attack, face: int, target: Sheet | None) -> Tile:
    verdict, top = attack.verdict(face), str(face)
    if verdict == "jam":
        return Tile(top, say("jam"), "warning", _NO_HIT[verdict])
    if verdict in _NO_HIT:
        return Tile(top, say("miss"), "quiet", _NO_HIT[verdict])
    if not attack.reads_the_d20:
        return Tile(top, say("hit"), why=say("A hit. The wound is rolled apart."))
    if verdict == "lucky":
        return Tile(top, "2d8", why=say("A lucky hit: the wound table is read with 2d8."))
    cell = attack.cell(face)
    if cell.covered:
        return Tile(top, say("cover"), "quiet", _stopped(PARTS[cell.part]))
    if isinstance(cell.severity, Split):
        return Tile(top, say("hit"), why=say("A hit. The wound is rolled apart."))
    wound = Wound(as_severity(cell.severity), cell.part)
    if target:
        (wound,) = harm.landed(target, [wound])
    tone: Tone = "strong" if wound.severity == "mortal" else "plain"
    return Tile(top, SEVERITIES[wound.severity], tone, wound.title)


def preview(attack: Attack, target: Sheet | None = None) -> list[Block]:
    """With a target, each face shows the wound as that harm track would take it."""
    least, most = max(1, attack.dv.total), min(20 - attack.is_shot, attack.score.total)
    names = {"ability": attack.score.name, "score": attack.score.total}
    if least <= most:
        window = say(
            "{ability} {score}: hits on {least} to {most}.", least=least, most=most, **names
        )
    else:
        window = say("The DV is over {ability} {score}.", **names)
    faces = Strip([_tile(attack, face, target) for face in range(1, 21)], across=5)
    return [Sum(attack.dv), Remark(window, "plain"), faces]


def _stopped(part: Text) -> Text:
    return say("Hard cover shields the {part}", part=part)


def _step(bullet: Bullet) -> Text:
    found = [joined([wound.title, wound.note], ": ") for wound in bullet.wounds]
    found += [_stopped(PARTS[part]) for part in bullet.stopped]
    result = _NO_HIT.get(bullet.verdict) or joined(found, "; ") or say("The shot spreads too thin")
    if bullet.verdict == "lucky":
        return say("A lucky 1: {result}.", result=result)
    return say("{face}: {result}.", face=bullet.face, result=result)


def outcome(attack: Attack, bullets: Sequence[Bullet], wounds: Sequence[Wound]) -> Outcome:
    """Named after the worst of the wounds. A shot that only scrapes counts as a minor wound."""
    jammed = any(bullet.verdict == "jam" for bullet in bullets)
    worst = harm.worst(wounds)
    word: str = worst.severity if worst else "jam" if jammed else "miss"
    if attack.is_shot and word == "scrape":
        word = "minor"
    results = [*(wound.title for wound in wounds), _NO_HIT["jam"] if jammed else ""]
    return Outcome(
        word,
        joined(results, "; ") or say("Miss"),
        {"location": (worst.part or None) if worst else None},
        [_step(bullet) for bullet in bullets],
    )
