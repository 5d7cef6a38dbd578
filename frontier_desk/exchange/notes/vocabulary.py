"""What people call their properties, folders and tags, as `squeezed` gives the names."""

from frontier_desk.tabletop.campaign import PageKind

ID = "frontier-desk-id"
"""The property by which an exported note finds its page or character again."""
OWN = "properties"
"""Holds those of the GM's own properties whose names would mean something else."""

TITLE = ("title", "name")
KIND = ("kind", "type", "category", "notetype")
TAGS = ("tags", "tag")
ALIASES = ("aliases", "alias", "aka")
KNOWN = ("known",)
VISIBILITY = ("visibility",)
GM_ONLY = ("gmonly", "gm", "dmonly", "private", "spoiler")
SECRETS = ("secret", "secrets", "gmsecrets", "gmnotes")
GM_WORDS = ("dm", "dmnotes", "dmsecrets", "spoilers", "secreto", "secretos")
"""Further names of a tag or a folder that makes its notes secret."""
SECRET_CALLOUTS = ("dm", "private", "hidden")
"""Beside those that any page knows."""
PICTURE = ("portrait", "image", "picture", "photo", "cover", "banner")
LOCATION = ("whereabouts", "location", "place")
RELATIONS = ("relations",)
SECRET_RELATIONS = ("secretrelations",)

DATES = ("date", "until", "played")
PAGE_FLAGS = ("deadline", "closed")
STORY = {
    "concept": ("concept", "occupation", "profession", "job"),
    "faction": ("faction", "affiliation", "organization", "organisation"),
    "whereabouts": LOCATION,
    "player": ("player",),
    "age": ("age",),
    "look": ("look", "appearance"),
    "voice": ("voice",),
    "want": ("want", "goal", "motivation"),
    "cover_name": ("covername",),
}
"""The properties that fill each of a character's fields."""

_OF_ANY_NOTE = {
    *("frontierdeskid", OWN, *TITLE, *KIND, *TAGS, *ALIASES, *KNOWN, *VISIBILITY, *GM_ONLY),
    *(*SECRETS, *PICTURE, *RELATIONS, *SECRET_RELATIONS),
}
OF_A_PAGE = _OF_ANY_NOTE | {*DATES, *PAGE_FLAGS, "map", "inside", "pinned"}
OF_A_CHARACTER = _OF_ANY_NOTE.union(["role", "status"], *STORY.values())

YES = ("yes", "true", "y", "on", "1", "x", "si", "oui", "ja")
NO = ("no", "false", "n", "off", "0", "non", "nein", "")

PEOPLE = (
    *("character", "characters", "person", "people", "npc", "npcs", "pc", "pcs", "cast"),
    *("playercharacter", "playercharacters", "nonplayercharacter", "nonplayercharacters"),
)
_KINDS: dict[PageKind, tuple[str, ...]] = {
    "place": ("place", "places", "location", "locations", "town", "towns", "settlement", "region"),
    "faction": ("faction", "factions", "organization", "organizations", "organisation", "gang"),
    "handout": ("handout", "handouts"),
    "night": ("night", "gamenight", "gamenights", "session", "sessions"),
    "event": ("event",),
    "note": ("note",),
}
KINDS = {word: kind for kind, words in _KINDS.items() for word in words}
