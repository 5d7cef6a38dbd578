"""Whole sentences with named arguments, translated only when they are shown."""

import gettext
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from frontier_desk.tabletop.stored import Stored


class Message(Stored, frozen=True, gc=False):
    """An English template with its arguments. `say` makes one, and `render` translates it."""

    template: str
    arguments: "Mapping[str, Message | str | int | tuple[Message | str, ...]]" = {}
    plural: str = ""


Text = Message | str
"""A plain `str` is the user's own text or a number, and is never translated."""

Argument = Message | str | int | tuple[Message | str, ...]

_ENGLISH = gettext.NullTranslations()
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_DIGITS = re.compile(r"[0-9]+")
_HINT = " ‹"
"""As in "Guts ‹body›": tells a translator which meaning it has, and is never shown."""
_language = _ENGLISH


def say(template: str, /, **arguments: Argument) -> Message:
    """A sentence to translate later. A tuple argument is shown as a list with commas."""
    return Message(template, arguments)


def say_count(one: str, many: str, count: int, /, **arguments: Argument) -> Message:
    """A sentence whose form depends on `{count}`."""
    return Message(one, {"count": count, **arguments}, many)


def joined(texts: Iterable[Text], between: str = " · ") -> Text:
    """Independent labels side by side, without the empty ones. Never build a sentence with it."""
    arguments: dict[str, Text] = {}
    for text in texts:
        if text:
            arguments[f"_{len(arguments)}"] = text
    if not arguments:
        return ""
    return Message(_side_by_side(len(arguments), between), arguments)


@lru_cache(maxsize=256)
def _side_by_side(count: int, between: str) -> str:
    return between.join(f"{{_{place}}}" for place in range(count))


class Mention(NamedTuple):
    """A character's name inside a text, as `rewritten` finds it."""

    id: str
    name: Text
    """What they were called when the text was made."""

    def renamed(self, name: str) -> str:
        """`name` in its place. A group that went by "Rustler" does not become "Rustler 1"."""
        stem = without_number(name)
        return stem if stem == self.name else name


def without_number(name: str) -> str:
    """What an extra has in common with the others: "Rustler" for "Rustler 3"."""
    return name.rstrip("0123456789 ") or name


def mention(id: str, name: Text) -> Message:
    """A name that remembers whose it is, so that players can be given another."""
    return Message("{_name}", {"_name": name, "_id": id})


def rewritten(text: Text, write: Callable[[Mention | Text], Text]) -> Text:
    """The text with each mention, plain string and message without arguments as `write` has it."""
    if isinstance(text, str) or not text.arguments:
        return write(text)
    if "_id" in text.arguments:
        name = _render(text.arguments.get("_name", ""), _language)
        return write(Mention(str(text.arguments["_id"]), name))
    arguments = dict(text.arguments)
    for key, argument in text.arguments.items():
        if isinstance(argument, tuple):
            arguments[key] = tuple(rewritten(item, write) for item in argument)
        elif not isinstance(argument, int):
            arguments[key] = rewritten(argument, write)
    return text.but(arguments=arguments)


def parts_of(text: Text) -> list[Mention | Text]:
    """Each mention, plain string and message without arguments that a text is made of."""
    parts = []

    def note(part: Mention | Text) -> Text:
        parts.append(part)
        return ""

    rewritten(text, note)
    return parts


def labels_under(field: str, names: Mapping[Any, Text]) -> dict[str, Text]:
    """The names of a field's keys or values, for `Game.field_labels`."""
    return {f"{field}.{key}": name for key, name in names.items()}


def speak(language: gettext.NullTranslations) -> None:
    """Sets the catalogue that `render` and `tr` use from now on."""
    global _language
    _language = language


def spoken_language() -> gettext.NullTranslations:
    """The catalogue in use, for what is cached by language."""
    return _language


def render(text: Text) -> str:
    """The text in the user's language."""
    return _render(text, _language)


def render_in(text: Text, language: gettext.NullTranslations) -> str:
    """The text as that catalogue has it."""
    return _render(text, language)


def english(text: Text) -> str:
    """The text in English, for files and scripts."""
    return _render(text, _ENGLISH)


def tr(template: str, /, **arguments: Argument) -> str:
    """A sentence in the user's language, now."""
    return render(Message(template, arguments))


def _render(text: Argument, language: gettext.NullTranslations) -> str:
    if isinstance(text, str):
        return text
    if isinstance(text, int):
        return minus(text)
    if isinstance(text, tuple):
        return ", ".join(_render(item, language) for item in text)
    arguments = text.arguments
    count = arguments.get("count")
    if text.plural and isinstance(count, int):
        template = language.ngettext(text.template, text.plural, count)
    else:
        template = text.template and language.gettext(text.template)
    template = template.partition(_HINT)[0]
    if not arguments:
        return template

    def fill_in(placeholder: "re.Match[str]") -> str:
        argument = arguments.get(placeholder[1], placeholder[0])
        return _render(argument, language)

    # Not str.format: templates also arrive in imported files.
    return _PLACEHOLDER.sub(fill_in, template)


def minus(number: int) -> str:
    """The number with a real minus sign, if it is negative."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """The number with its sign, as a modifier is written: +2 or −1."""
    return f"{number:+}".replace("-", "−")


_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "’": "'", "‘": "'"}
)


def folded(text: str) -> str:
    """Text as a search sees it: without case or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=20_000)
def name_order(name: str) -> str:
    """A key that sorts as people count: “Rustler 9” before “Rustler 10”."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), folded(name))


def capitalised(words: str) -> str:
    """The rest of the letters stay as they are."""
    return words[:1].upper() + words[1:]


def squeezed(text: str) -> str:
    """A label as people type it: only its letters and digits count."""
    return "".join(filter(str.isalnum, folded(text)))


def with_lines(text: str, more: str) -> str:
    """Adds the lines that it does not have yet."""
    if not text:
        return more
    known = set(text.splitlines())
    new_lines = [line for line in more.splitlines() if line not in known]
    return "\n".join([text, *new_lines])


class Refusal(Exception):
    """Something that cannot be done, with the reason in words for the user."""

    def __init__(self, message: Message) -> None:
        super().__init__(english(message))
        self.message = message
