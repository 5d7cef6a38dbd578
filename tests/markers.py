"""A campaign with a marker in all that players may not see, to look for in what they are given.

The stored types are walked, so a field that is added later gets a marker until a list here names
it. A marker ends in its field's name, which says where a leak came from.
"""

import re
from base64 import b64encode
from contextlib import suppress
from hashlib import sha256
from random import Random

from msgspec import inspect

from frontier_desk.desk.campaign import cast, fights, journal, rolling, samples
from frontier_desk.desk.places import maps
from frontier_desk.exchange.prose.spellings import picture_markup
from frontier_desk.tabletop.campaign import Draft, JournalPage, Relation
from frontier_desk.tabletop.character.character import Adjustment, Character, Pick
from frontier_desk.tabletop.game import procedure_for
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.actions import Roll
from frontier_desk.tabletop.messages import Refusal
from frontier_desk.tabletop.props.poster import Poster
from frontier_desk.tabletop.rules.entries import Row, Table
from frontier_desk.tabletop.rules.rulebook import Amendments
from frontier_desk.tabletop.stored import new_id
from tests import pictures
from tests.keeping import set_visibility
from tests.playing import any_click, board_of, perform

SECRET = "Xyzsecret"
"""Marks what is in nothing unless secrets are asked for."""
HIDDEN = "Xyzhidden"
"""Marks what is kept from players, but may be in the GM's own files."""

KNOWN_PERSON = "Edna Voss"
COVER_NAME = "The Tall Stranger"
KNOWN_PAGE = "Ferry Landing"
KNOWN_WORDS = "The ferry runs at dawn."
KNOWN_RELATION = "owes money to"
KNOWN_TABLE = "Trail Weather"
KNOWN = (KNOWN_PERSON, COVER_NAME, KNOWN_PAGE, KNOWN_WORDS, KNOWN_RELATION, KNOWN_TABLE)

_BY_PATTERN = {"manitou_spirit": "97d12+89"}
"""Stands for a marker where a field takes only text of a certain form."""
_MARKERS = re.compile("|".join([r"xyz(?:secret|hidden)\w*", *map(re.escape, _BY_PATTERN.values())]))

KNOWN_PICTURE = "a known picture"
_PICTURES = {
    name: pictures.plain_picture("red", (width, 10))
    for width, name in enumerate([KNOWN_PICTURE, f"{HIDDEN}picture", f"{SECRET}picture"], 11)
}
"""Each has a width of its own, by which it is known in a PDF."""

_PUBLIC_TEXT = {
    "Character": "name concept player age tags faction whereabouts notes",
    "Pick": "detail",
    "LedgerLine": "note",
    "Entry": "name summary heading",
    "Table": "name summary",
    "Row": "name summary",
    "Campaign": "name",
    "JournalPage": "title text",
    "Relation": "word",
}
"""What players may read of something that they know."""
_FOR_THE_GM = ("look", "voice")
"""What only the GM's own files have."""
_STRUCTURE = {
    "Character": "id portrait ratings picks adjustments ledger refunded members exchanges"
    " cover_name emblem",
    "Pick": "id entry fields",
    "LedgerLine": "id date purchase",
    "Entry": "id kind prompt suggestions requires bonuses fields unconfirmed pattern"
    " level_summaries",
    "Table": "id rows dice columns family",
    "Row": "id fields",
    "Campaign": "id game date amendments draft stock",
    "JournalPage": "id date until played pinned inside map pins prop",
    "Relation": "id of to",
}
"""What a marker would break. `plant` fills these by hand where they can hold a secret."""
_PASSAGES = f"""%% {SECRET}percent %%

<!-- {SECRET}comment -->

> [!secret]- {SECRET}title
> {SECRET}callout

<details><summary>{SECRET}summary</summary>{SECRET}details</details>
"""


def with_pictures_named(text):
    """The text, with the name of each planted picture that it refers to or holds."""
    for name, data in _PICTURES.items():
        for sign in (sha256(data).hexdigest(), b64encode(data).decode()):
            text = text.replace(sign, f" {name} ")
    return text


def picture_name(width):
    """Of the planted picture that is so wide, if one is."""
    return dict(enumerate(_PICTURES, 11)).get(width, "")


def markers_in(text):
    """Every marker, in lower case. Players must be given none."""
    return sorted(set(_MARKERS.findall(with_pictures_named(text).lower())))


def secret_markers_in(text):
    """Those that must not even be in the GM's own files without secrets."""
    return [marker for marker in markers_in(text) if not marker.startswith(HIDDEN.lower())]


def marked(stored, public="", also_allowed=()):
    """A copy with `SECRET` in each field that is not allowed, and `public` in the public text."""
    type_name = "Character" if isinstance(stored, Character) else type(stored).__name__
    public_text = _PUBLIC_TEXT[type_name].split()
    structure = [*_STRUCTURE[type_name].split(), *also_allowed]
    changes = {}
    for field in inspect.type_info(type(stored)).fields:
        present = getattr(stored, field.name)
        if field.name in structure:
            value = _with_parts_marked(present, public)
        elif field.name in public_text:
            value = _holding(field.type, public, field.name) if public else None
        elif field.name in _FOR_THE_GM:
            value = _holding(field.type, public or HIDDEN, field.name)
        else:
            value = _holding(field.type, SECRET, field.name)
        if value is not None:
            changes[field.name] = value
    return stored.but(**changes)


def _with_parts_marked(value, public):
    if isinstance(value, tuple) and value and type(value[0]).__name__ in _PUBLIC_TEXT:
        return tuple(marked(part, public) for part in value)
    return value


def _holding(kind, marker, name):
    """A value of a type with the marker in it, or None if the type holds no text."""
    match kind:
        case inspect.StrType(pattern=None):
            return marker + name.replace("_", "")
        case inspect.StrType():
            return _BY_PATTERN[name]
        case inspect.UnionType():
            texts_first = sorted(kind.types, key=lambda each: not isinstance(each, inspect.StrType))
            return _holding(texts_first[0], marker, name)
        case inspect.CollectionType():
            item = _holding(kind.item_type, marker, name)
            return None if item is None else (item,)
        case inspect.DictType():
            item = _holding(kind.value_type, marker, name)
            return None if item is None else {marker: item}
        case inspect.StructType():
            return _struct_holding(kind, marker, name)
    return None


def _struct_holding(kind, marker, name):
    fields = {}
    for field in kind.fields:
        value = _holding(field.type, marker, name)
        if value is not None and field.name != "id":
            fields[field.name] = value
    return kind.cls(**fields) if fields else None


@immutable
class Planted:
    """The ids of what `plant` has made."""

    campaign: str
    fight: str
    hero: str
    known: str
    covered: str
    hidden: str
    secret: str
    page: str
    poster: str


def plant(desk, game_id):
    """Adds the game's sample campaign, full of markers, with a fight that is ready to begin."""
    (campaign,) = samples.add_samples(desk, [game_id])
    (fight,) = fights.fights(desk, campaign.id)
    everyone = [each for each in desk.roster.find(campaign.id) if not each.members]
    hero = next(each.id for each in everyone if each.role == "pc")
    foe = next(each.id for each in everyone if each.role == "npc")
    known, covered, hidden, secret = (
        finish(cast.copying_to(desk, [foe], campaign))[0] for _ in range(4)
    )
    for id in list(desk.roster.of(campaign.id)):
        _mark_character(desk, id)
    _mark_character(desk, known, name=KNOWN_PERSON, cover_name="", faction=f"The {SECRET}title")
    _mark_character(desk, covered, HIDDEN, cover_name=COVER_NAME)
    _mark_character(desk, hidden, HIDDEN, cover_name=f"{HIDDEN}cover")
    _mark_character(desk, secret, SECRET)
    set_visibility(desk, [known, covered], "known")
    set_visibility(desk, [hidden], "hidden")
    set_visibility(desk, [secret], "secret")
    _plant_rules(desk, campaign.id, hero)
    page = _plant_journal(desk, campaign.id, hero, [known, covered, hidden, secret])
    fights.add_from_cast(desk, fight.id, [known, covered, secret], "opposition")
    fights.create(desk, campaign.id, f"{HIDDEN}fight")
    poster = _plant_posters(desk, campaign.id, page, covered)
    return Planted(campaign.id, fight.id, hero, known, covered, hidden, secret, page, poster)


def _plant_posters(desk, campaign_id, linking_page, covered):
    """Of the one that is known, only what is on it is for players."""
    poster = Poster(name=COVER_NAME, crime=f"arson %%{SECRET}crime%%")
    known = marked(JournalPage(kind="handout", visibility="known"), HIDDEN)
    known = known.but(prop=poster, pinned=(covered,))
    hidden = JournalPage(kind="handout", prop=Poster(name=f"{HIDDEN}poster"), pinned=(covered,))
    secret = hidden.but(id=new_id(), visibility="secret", prop=Poster(crime=f"{SECRET}poster"))
    linking = journal.page(desk, linking_page)
    with desk.step("Posters") as step:
        for page in (known, hidden, secret):
            step.put(page, campaign_id)
        step.put(linking.but(text=f"[[{known.id}|{known.title}]] {linking.text}"))
        step.put(Relation(of=known.id, word=KNOWN_RELATION, to=linking_page), campaign_id)
    return known.id


def _mark_character(desk, id, public="", **fields):
    scene = desk.bare_scene(id)
    character = marked(scene.character, public, scene.game.public_fields)
    # A pick's detail may be what a rule looks for.
    character = character.but(picks=tuple(map(marked, scene.character.picks)))
    character = character.but(notes=f"{character.notes}\n\n{_PASSAGES}", **fields)
    if character.role == "npc":
        targets = scene.game.targets(scene.rules)
        numbers = tuple(Adjustment(target, f"{HIDDEN}number", 1) for target in list(targets)[:40])
        character = character.but(adjustments=numbers)
    with desk.step("Mark") as step:
        step.put(character)


def _plant_rules(desk, campaign_id, hero_id):
    scene = desk.bare_scene(hero_id)
    entry = scene.everything_held[0].entry.but(id=new_id(), origin="yours", requires=())
    secret_entry = marked(entry, SECRET).but(secret=True)
    archetype = scene.rules.offered("archetype")[0].but(id=new_id(), origin="yours")
    table = Table(new_id(), KNOWN_TABLE, "yours", (Row("rain", "Rain", 1, 6),), dice="1d6")
    rules = scene.rules.with_entry(secret_entry)
    rules = rules.with_entry(marked(archetype, SECRET).but(secret=True))
    rules = rules.with_table(marked(table))
    rules = rules.with_table(marked(table, SECRET).but(id=new_id(), secret=True))
    unapplied = marked(table, SECRET).but(id=new_id())
    draft = Draft(Amendments(), Amendments(tables={unapplied.id: unapplied}))
    campaign = marked(desk.campaign(campaign_id))
    with desk.step("Mark") as step:
        step.put(campaign.but(amendments=rules.amendments, draft=draft))
        step.put(scene.character.with_pick(Pick(secret_entry, min(entry.levels))))


def _plant_journal(desk, campaign_id, hero, people):
    known, _, hidden, secret = people
    hidden_page = marked(JournalPage(date="1875-06-02"), HIDDEN)
    secret_page = marked(JournalPage(date="1875-06-03", visibility="secret"), SECRET)
    known_picture, hidden_picture, secret_picture = (
        picture_markup(sha256(data).hexdigest()) for data in _PICTURES.values()
    )
    hidden_page = hidden_page.but(text=f"{hidden_page.text} {hidden_picture}")
    secret_page = secret_page.but(text=f"{secret_page.text} {secret_picture}")
    linked = (*people, hidden_page.id, secret_page.id)
    links = ", ".join(f"[[{id}|{SECRET}oldname]]" for id in (secret, secret_page.id))
    links += f", [[{HIDDEN}name]], [[People/{HIDDEN}title.md]], [[{SECRET}nowhere]]"
    text = f"{KNOWN_WORDS}\n\n{_PASSAGES}\n{links}, [[{KNOWN_PERSON}]]\n\n%% {SECRET}unclosed"
    text = f"{known_picture} %%{secret_picture}%%\n\n{text}"
    page = JournalPage(title=KNOWN_PAGE, text=text, date="1875-06-01", visibility="known")
    pins = {id: (0.1 * place, 0.5) for place, id in enumerate(linked)}
    page = page.but(kind="place", pinned=linked, pins=pins, inside=secret_page.id)
    for each in (hidden_page, secret_page, page):
        journal.add_page(desk, campaign_id, marked(each))
    with desk.step("Pictures") as step:
        step.put(journal.page(desk, page.id).but(closed=True))
        for data in _PICTURES.values():
            step.attach(data)
    maps.set_map(desk, page.id, pictures.plain_picture())
    relations = [
        Relation(of=hero, word=KNOWN_RELATION, to=known),
        Relation(of=hero, word=f"{SECRET}word", to=known, secret=True),
        Relation(of=hero, word=f"{HIDDEN}word", to=hidden),
        Relation(of=secret, word=f"{SECRET}word", to=hero),
        Relation(of=hero, word=f"{HIDDEN}word", to=hidden_page.id),
        Relation(of=secret_page.id, word=f"{SECRET}word", to=page.id),
    ]
    for relation in relations:
        journal.relate(desk, marked(relation))
    return page.id


def playing(desk, fight_id, moves, seed=1):
    """Plays a fight at random, and yields after each move. Its rolls go to the log."""
    random = Random(seed)
    for _ in range(moves):
        scene = desk.fight_scene(fight_id)
        step = scene.game.board.next_step(scene)
        action = step.act
        if scene.fight.stage == "running":
            other = any_click(board_of(scene), random)
            # Any other click might end the fight before a shot is fired.
            if isinstance(other, Roll) or not step.enabled:
                action = other
        with suppress(Refusal):
            _act(desk, fight_id, action, random)
        yield


def _act(desk, fight_id, action, random):
    if not isinstance(action, Roll):
        desk.edit(fight_id, "A move", lambda scene: perform(scene, action, random))
        return
    scene = desk.fight_scene(fight_id)
    procedure = procedure_for(scene, action.procedure)
    inputs = procedure.fill(scene, action.inputs)[1]
    rolling.roll(desk, desk.home_of(fight_id), fight_id, procedure, inputs, rolling.dice(random))
