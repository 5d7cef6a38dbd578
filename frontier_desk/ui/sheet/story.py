"""Who a character is, and the offer of numbers to an NPC who has none."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from frontier_desk.tabletop.character import listings
from frontier_desk.tabletop.character.character import Character, OwnField
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.fields import Field, Values, choice, words
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, answered_edit, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Button,
    Buttons,
    Cell,
    Columns,
    Grid,
    Input,
    Name,
    Notes,
    Remark,
    Section,
)
from frontier_desk.tabletop.messages import Refusal, say, tr
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.editors.forms import callback_button
from frontier_desk.ui.places.page_links import name_field, page_buttons
from frontier_desk.ui.session import Session


def comes_first(character: Character) -> bool:
    """Whether the page opens on the story, as it does for an NPC who is one person."""
    return character.story_only or (character.role == "npc" and character.is_person)


def story_section(session: Session, character: Character) -> Section:
    """What the GM knows. A creature or a group has no voice and no aliases."""
    manner = [_row(words("look", say("Look"), character.look))]
    if character.is_person:
        manner.append(_row(words("voice", say("Voice"), character.voice)))
    manner.append(_row(words("want", say("Want"), character.want)))
    aside = say("players see only the cover name and whereabouts")
    columns = Columns([_secrets(character), _facts(session, character)])
    return Section(say("Story"), [Grid([], manner, (0, 1)), columns], aside, "story")


def _row(field: Field) -> list[Cell]:
    return _captioned(common_blocks.attribute_input(field))


def _captioned(cell: Input) -> list[Cell]:
    return [Name(cell.blank.name, tone="quiet"), replace(cell, bare=True)]


def _secrets(character: Character) -> list[Block]:
    name = say("GM secrets")
    return [
        Remark(say("GM secrets, never printed unless you ask"), "secret"),
        Notes(name, character.secrets, lambda text: setting(name, secrets=text), all_secret=True),
    ]


def _facts(session: Session, character: Character) -> list[Block]:
    hint = say("Players see this name in place of the true one.")
    rows = [
        _row(words("cover_name", say("Cover name"), character.cover_name, summary=hint)),
        _row(name_field(session, "place", character)),
        *map(_own_row, character.own_fields),
    ]
    if character.is_person:
        rows.insert(0, _captioned(_aliases_input(character)))
    add = Button(say("Add a field of your own"), _new_field_form(), "link")
    poster = callback_button(
        say("Wanted poster"), partial(_open_poster, session, character.id), "link"
    )
    buttons = Buttons([*page_buttons(session, "place", character.whereabouts), poster, add])
    return [Grid([], rows, (0, 1)), buttons]


def _open_poster(session: Session, id: str) -> None:
    from frontier_desk.ui.props.opening import open_poster

    open_poster(session, id)


def _aliases_input(character: Character) -> Input:
    hint = say("Other names, with semicolons between them. Only you see them.")
    field = words("aliases", say("Aliases"), "; ".join(character.aliases), summary=hint)
    name = common_blocks.change_of(field.name)
    return Input(field, lambda typed: setting(name, aliases=tuple(listings.items(typed))))


def _own_row(field: OwnField) -> list[Cell]:
    """A click on its name renames or removes it."""
    name = common_blocks.change_of(field.name)

    def renamed(scene: Scene[Any], answers: Values) -> Scene[Any]:
        return _with_own_field(scene, field.id, name=answers.text("name").strip())

    def write(text: str) -> Edit:
        return Edit(name, partial(_with_own_field, id=field.id, text=text))

    about = say("Clear the name to remove the field.")
    fields = [words("name", say("Name"), field.name)]
    rename = Ask(name, fields, answered_edit(name, renamed), about)
    text = Input(words(field.id, field.name, field.text), write, bare=True)
    return [Name(field.name, rename, why=say("Rename or remove it"), tone="quiet"), text]


def _with_own_field(scene: Scene[Any], id: str, **changes: Any) -> Scene[Any]:
    fields = []
    for field in scene.character.own_fields:
        if field.id == id:
            field = field.but(**changes)
        if field.name:
            fields.append(field)
    return scene.changed(own_fields=tuple(fields))


def _new_field_form() -> Ask:
    def added(scene: Scene[Any], answers: Values) -> Scene[Any]:
        field = OwnField(answers.text("name").strip(), answers.text("text").strip())
        if not field.name:
            raise Refusal(say("Give it a name."))
        return scene.changed(own_fields=(*scene.character.own_fields, field))

    name = say("Add a field of your own")
    fields = [words("name", say("Name")), words("text", say("Text"))]
    about = say("Such as Price, Owes or Last seen. Only you see it.")
    return Ask(name, fields, answered_edit(name, added), about, verb=say("Add"))


def numbers_section(session: Session, scene: Scene[Any], parent: QWidget) -> Section:
    """Stands in place of the game's sheet."""
    from frontier_desk.desk.campaign import npcs

    id = scene.character.id
    choose = partial(offer_numbers, session, parent, [id])
    buttons = []
    if archetype := npcs.likeliest_archetype(scene):
        text = say("Give numbers: {archetype}", archetype=archetype.name)
        give = partial(npcs.give_numbers, session.desk, {id: archetype})
        buttons.append(callback_button(text, give, "primary"))
    buttons.append(callback_button(say("Choose the numbers…"), choose))
    remark = Remark(say("None yet. They are needed only for a roll or a fight."))
    return Section(say("Numbers"), [remark, Buttons(buttons)])


def offer_numbers(
    session: Session,
    parent: QWidget,
    ids: Sequence[str],
    then: Callable[[], object] | None = None,
) -> None:
    """Asks for an archetype for each of these NPCs, with the likeliest chosen already."""
    from frontier_desk.desk.campaign import npcs

    archetypes = {entry.id: entry for entry in npcs.archetypes(session.scene("").rules)}
    names = {id: entry.name for id, entry in archetypes.items()}
    names[""] = say("A blank sheet")
    fields = []
    for scene in map(session.scene, ids):
        likeliest = npcs.likeliest_archetype(scene)
        usual = likeliest.id if likeliest else ""
        fields.append(choice(scene.character.id, scene.character.title, names, usual))
    fields.append(choice("competence", say("Competence"), npcs.COMPETENCES, "seasoned"))

    def finish(answers: Values) -> None:
        chosen = {id: archetypes.get(answers.text(id)) for id in ids}
        competence = list(npcs.COMPETENCES).index(answers.text("competence"))
        npcs.give_numbers(session.desk, chosen, competence)
        if then:
            then()

    about = say("The story stays as you wrote it, and every number can be changed afterwards.")
    ask(parent, say("Give numbers"), fields, finish, summary=about, verb=tr("Give numbers"))
