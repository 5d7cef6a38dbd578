"""The pictures in `resources/icons/emblems`, which stand in for portraits."""

import re
from functools import lru_cache
from gettext import NullTranslations
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from frontier_desk.paths import ICONS
from frontier_desk.tabletop.character.character import Character
from frontier_desk.tabletop.messages import (
    Message,
    Text,
    english,
    folded,
    render_in,
    say,
    spoken_language,
)
from frontier_desk.tabletop.stored import lineage_of


class Emblem(NamedTuple):
    name: Message
    callings: Text = ""
    """Words that suggest it when they stand in a concept or a name."""


_ANIMALS = {
    "horse-head": Emblem(say("Horse"), say("horse mare stallion pony mustang appaloosa")),
    "donkey": Emblem(say("Mule"), say("mule donkey burro")),
    "wolf-head": Emblem(say("Wolf"), say("wolf coyote")),
    "bear-head": Emblem(say("Bear"), say("bear grizzly")),
    "rattlesnake": Emblem(say("Rattlesnake"), say("rattlesnake rattler snake")),
    "sitting-dog": Emblem(say("Dog"), say("dog hound")),
    "vulture": Emblem(say("Buzzard"), say("buzzard vulture")),
}
EMBLEMS = {
    "law-star": Emblem(say("Tin star"), say("sheriff marshal deputy ranger lawman constable")),
    "handcuffs": Emblem(say("Manacles"), say("bounty detective pinkerton jailer convict")),
    "revolver": Emblem(say("Revolver"), say("gunfighter gunslinger gunman gunhand shootist kid")),
    "bandit": Emblem(say("Bandit"), say("bandit outlaw desperado robber renegade thief")),
    "lasso": Emblem(say("Lasso"), say("rustler cowhand cowboy cowgirl cowpoke buckaroo drover")),
    "saddle": Emblem(say("Saddle"), say("wrangler rider ostler hostler")),
    "desert-skull": Emblem(say("Longhorn"), say("rancher cattleman trail steer cow bull")),
    "sombrero": Emblem(say("Sombrero"), say("vaquero ranchero bandido comanchero")),
    "poker-hand": Emblem(say("Hand of cards"), say("gambler dealer cardsharp faro")),
    "card-joker": Emblem(say("Joker"), say("huckster conjurer trickster")),
    "health-normal": Emblem(say("Doctor’s cross"), say("doctor doc sawbones nurse surgeon")),
    "crucifix": Emblem(say("Crucifix"), say("preacher priest reverend padre nun blessed")),
    "feather": Emblem(say("Feather"), say("shaman medicine wicasa")),
    "bow-arrow": Emblem(say("Bow and arrow"), say("warrior archer youngblood")),
    "binoculars": Emblem(say("Field glasses"), say("scout guide tracker lookout")),
    "bison": Emblem(say("Bison"), say("bison skinner")),
    "winchester-rifle": Emblem(say("Rifle"), say("hunter rifleman sharpshooter infantryman")),
    "sawed-off-shotgun": Emblem(say("Shotgun"), say("guard vigilante")),
    "crossed-pistols": Emblem(say("Crossed pistols"), say("duellist gang posse")),
    "crossed-sabres": Emblem(
        say("Crossed sabres"), say("trooper soldier cavalry captain lieutenant sergeant commander")
    ),
    "cannon": Emblem(say("Cannon"), say("gunner artillery")),
    "dynamite": Emblem(say("Dynamite"), say("explosives dynamiter")),
    "bowie-knife": Emblem(say("Bowie knife"), say("knife hatchetman")),
    "fist": Emblem(say("Fist"), say("tough bruiser brawler boxer rowdy prize martial")),
    "wolf-trap": Emblem(say("Trap"), say("trapper woodsman")),
    "mining": Emblem(say("Pickaxe"), say("miner prospector")),
    "anvil": Emblem(say("Anvil"), say("blacksmith smith farrier gunsmith")),
    "wheat": Emblem(say("Wheat"), say("farmer homesteader settler sodbuster")),
    "gears": Emblem(say("Gears"), say("inventor scientist engineer tinker")),
    "steam-locomotive": Emblem(say("Locomotive"), say("rail railroad conductor telegrapher")),
    "old-wagon": Emblem(say("Wagon"), say("teamster driver pedlar wagon stage")),
    "saloon": Emblem(say("Saloon"), say("saloon hotel innkeeper")),
    "brandy-bottle": Emblem(say("Bottle"), say("barkeep bartender drunk apothecary")),
    "barrel": Emblem(say("Barrel"), say("storekeeper shopkeeper merchant trader")),
    "coins": Emblem(say("Coins"), say("banker teller assayer")),
    "top-hat": Emblem(say("Top hat"), say("mayor baron tycoon mastermind gentleman")),
    "scales": Emblem(say("Scales"), say("judge lawyer attorney")),
    "newspaper": Emblem(say("Newspaper"), say("reporter editor journalist")),
    "quill-ink": Emblem(say("Quill"), say("clerk writer schoolteacher teacher")),
    "spectacles": Emblem(say("Spectacles"), say("professor scholar")),
    "compass": Emblem(say("Compass"), say("archaeologist explorer expedition surveyor")),
    "fedora": Emblem(say("Fedora"), say("gangster mobster adventurer")),
    "hood": Emblem(say("Hood"), say("cultist assassin")),
    "banjo": Emblem(say("Banjo"), say("musician fiddler")),
    "ample-dress": Emblem(say("Gown"), say("singer dancer actress dressmaker")),
    "cooking-pot": Emblem(say("Cooking pot"), say("cook cookie")),
    "scissors": Emblem(say("Scissors"), say("barber tailor")),
    "tombstone": Emblem(say("Tombstone"), say("undertaker gravedigger")),
    "shambling-zombie": Emblem(say("Walking dead"), say("walkin zombie undead")),
    "fairy": Emblem(say("Moth"), say("changeling")),
    **_ANIMALS,
    "paw-print": Emblem(say("Paw print")),
    "western-hat": Emblem(say("Hat")),
    "cowboy-boot": Emblem(say("Boot")),
    "horseshoe": Emblem(say("Horseshoe")),
    "cactus": Emblem(say("Cactus")),
    "campfire": Emblem(say("Campfire")),
    "pocket-watch": Emblem(say("Pocket watch")),
    "rose": Emblem(say("Rose")),
    "church": Emblem(say("Church")),
    "moon": Emblem(say("Moon")),
    "bed": Emblem(say("Bed")),
}
"""Where a concept names two callings, the one that is listed first wins."""

STRANGER = "western-hat"
FOR_ANYONE = (STRANGER, "cowboy-boot", "horseshoe", "cactus", "campfire", "pocket-watch")
_WORD = re.compile(r"[^\W\d]+")


def emblem_file(id: str) -> Path:
    """The SVG of one of `EMBLEMS`: one path in a square of 512."""
    return ICONS / "emblems" / f"{id}.svg"


def emblem_of(character: Character) -> str:
    """The chosen emblem, or else one that follows the concept or the name.

    It says no more than they do, so a disguise in the concept disguises the emblem too.
    """
    if character.emblem in EMBLEMS:
        return character.emblem
    matches = _matches(character.concept) or _matches(character.name)
    # A cavalry horse is no trooper, and a man called Little Bear is no bear.
    fitting = [id for id in matches if (id in _ANIMALS) == character.creature]
    if character.creature:
        fitting += matches
    return next(iter(fitting), None) or _plain_emblem(character)


def face_of(character: Character) -> str:
    """The hash of the portrait, or else the id of the emblem."""
    return character.portrait or emblem_of(character)


def _plain_emblem(character: Character) -> str:
    if character.creature:
        return "paw-print"
    if character.is_group:
        return "crossed-pistols"
    lineage = lineage_of(character.id)
    return FOR_ANYONE[crc32(lineage.encode()) % len(FOR_ANYONE)]


def suggested_by(text: str) -> str:
    """The emblem of a calling that the text names, or nothing."""
    return next(iter(_matches(text)), "")


def _matches(text: str) -> tuple[str, ...]:
    return _matches_in(text, spoken_language())


@lru_cache(maxsize=1024)
def _matches_in(text: str, language: NullTranslations) -> tuple[str, ...]:
    words = set(_WORD.findall(folded(text)))
    words |= {word.removesuffix("s") for word in words}
    callings = _callings(language)
    return tuple(id for id in callings if not words.isdisjoint(callings[id]))


@lru_cache(maxsize=4)
def _callings(language: NullTranslations) -> dict[str, list[str]]:
    """In English and in the user's language."""
    callings = {}
    for id, emblem in EMBLEMS.items():
        translated = render_in(emblem.callings, language)
        callings[id] = folded(f"{english(emblem.callings)} {translated}").split()
    return callings
