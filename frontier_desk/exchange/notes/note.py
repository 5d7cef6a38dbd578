"""One Markdown note, read as far as it can be without its neighbours."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import PurePosixPath

from frontier_desk.exchange.notes import front_matter, vocabulary
from frontier_desk.exchange.notes.front_matter import Entry, Properties, as_text
from frontier_desk.exchange.notes.labels import with_labelled_secrets
from frontier_desk.exchange.prose.passages import may_have_passages, without_passages
from frontier_desk.exchange.prose.spellings import links_in, readable
from frontier_desk.exchange.sources import Source
from frontier_desk.tabletop.campaign import PageKind
from frontier_desk.tabletop.immutable import immutable
from frontier_desk.tabletop.messages import Refusal, say, squeezed
from frontier_desk.tabletop.visibility import VISIBILITIES, Visibility, least_visible

SUFFIXES = (".md", ".markdown")
MOST_MEGABYTES = 2

_NO_LETTER = re.compile(r"[\x00\ud800-\udfff]")
_HEADING = re.compile(r"\s*# +(.+)\n?")
_NOT_PROSE = re.compile(
    r"^```(?s:.*?)(?:^```|\Z)|`[^`\n]*`|\[\[[^\[\]\n]*\]\]|<[^<>\n]*>", re.MULTILINE
)
_TAG = re.compile(r"(?<!\S)#([\w/-]{1,100})")
_CALLOUT = re.compile(r"^([ >]{0,20}> {0,3})\[!([^\[\]\n]{1,40})\][+-]? *(.*)", re.M)
_SAYS_SECRET = re.compile(r"^\W{0,9}(?:[gd]m\b|secret|private|spoiler)[\w -]{0,9}:", re.I | re.M)


@immutable(kw_only=True)
class Note:
    """What any note has, whether it becomes a page or a character."""

    path: PurePosixPath
    """Within its folder."""
    checksum: str
    id: str
    """Of the page or character that it was exported from, if any."""
    title: str
    """As a property gives it, or `titled`."""
    kind: str
    """As a property gives it, if it is a known word."""
    aliases: tuple[str, ...]
    tags: tuple[str, ...]
    visibility: Visibility
    properties: Sequence[Entry]
    """Those that are none of the above."""
    unread: Sequence[str]
    text: str
    is_labelled: bool = False
    """Whether the name of its folder, or a label in its text, has made something secret."""

    @property
    def folder(self) -> str:
        """Folders within folders are divided by `/`."""
        return "/".join(self.path.parts[:-1])

    @property
    def heading(self) -> str:
        """The one that it begins with, unless that may hold something to keep from players."""
        found = _HEADING.match(self.text)
        if not found or self.id or may_have_passages(found[1]) or links_in(found[1]):
            return ""
        return found[1].strip()

    def titled(self, by_heading: bool = True) -> "Note":
        """With a title: its own, its first heading or its file's name. The text has it no more."""
        title = self.title or (by_heading and self.heading) or self.path.stem
        text = self.text
        if title == self.heading:
            text = _HEADING.sub("", text, count=1).lstrip("\n")
        return replace(self, title=title, text=text)

    @property
    def page_kind(self) -> PageKind:
        """As it says itself, or else as its folders suggest."""
        words = filter(vocabulary.KINDS.__contains__, [self.kind, *_words_of_folders(self.path)])
        return vocabulary.KINDS[next(words, "note")]

    @property
    def is_about_a_person(self) -> bool:
        """As its kind, a tag or a folder says. The index of such a folder is about nobody."""
        if self.kind:
            return self.kind in vocabulary.PEOPLE
        if squeezed(self.path.stem) in (*vocabulary.PEOPLE, "index", "readme"):
            return False
        tags = [squeezed(tag.partition("/")[0]) for tag in self.tags]
        return any(word in vocabulary.PEOPLE for word in (*tags, *_words_of_folders(self.path)))


def is_note(source: Source) -> bool:
    """Only front matter marks a text as Markdown, and a name in .md says so beforehand."""
    text = source.first_words.replace("\r\n", "\n")
    return source.suffix in SUFFIXES or front_matter.has_front_matter(text)


def note_of(path: PurePosixPath, typed: str) -> Note:
    """The note that a file's text holds."""
    if _NO_LETTER.search(typed):
        raise Refusal(say("{name} is not text.", name=str(path)))
    whole = re.sub(r"\r\n?", "\n", typed)
    front = front_matter.split(whole)
    properties = Properties(front.entries)
    id = properties.take_text(squeezed(vocabulary.ID))
    tags = _tags(properties)
    text = front.text.strip("\n")
    is_labelled = False
    is_in_gm_folder = not id and any(map(_means_gm_only, _words_of_folders(path)))
    if not id:
        typed = _CALLOUT.sub(_callout, text)
        text = with_labelled_secrets(typed)
        is_labelled = is_in_gm_folder or text != typed
        tags += _tags_in(text)
    visibility = _visibility(properties)
    if is_in_gm_folder or _may_be_secret(front, [] if id else tags):
        visibility = "secret"
    title = properties.take_text(*vocabulary.TITLE)
    return Note(
        path=path,
        checksum=checksum_of(whole),
        id=id,
        title=title if id else readable(title).strip(),
        kind=_kind(properties),
        aliases=tuple(dict.fromkeys(_aliases(properties))),
        tags=tuple(dict.fromkeys(tags)),
        visibility=visibility,
        properties=properties.left,
        unread=front.unread,
        text=text,
        is_labelled=is_labelled,
    )


def _words_of_folders(path: PurePosixPath) -> list[str]:
    """The innermost first, and without the numbers that keep them in order."""
    return [squeezed(name).lstrip("0123456789") for name in reversed(path.parts[:-1])]


def _means_gm_only(word: str) -> bool:
    return word in (*vocabulary.GM_ONLY, *vocabulary.SECRETS, *vocabulary.GM_WORDS)


def checksum_of(text: str) -> str:
    """Tells whether a note has changed."""
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def _callout(found: re.Match[str]) -> str:
    """The first line of a box such as `> [!tip] Title`, which becomes a plain quote or a secret."""
    quote, kind, title = found.groups()
    if squeezed(kind).startswith(vocabulary.SECRET_CALLOUTS):
        return f"{quote}[!secret] {title}".rstrip()
    if may_have_passages(found[0]):
        return found[0]
    return f"{quote}**{title.strip().strip('*') or kind.capitalize()}**"


def _kind(properties: Properties) -> str:
    for entry in properties.named(*vocabulary.KIND):
        word = squeezed(as_text(entry[1]))
        if word in vocabulary.KINDS or word in vocabulary.PEOPLE:
            properties.left.remove(entry)
            return word
    return ""


def _aliases(properties: Properties) -> list[str]:
    aliases: list[str] = []
    for _, value in properties.take(*vocabulary.ALIASES):
        aliases += map(as_text, value) if isinstance(value, list) else as_text(value).split(",")
    return [alias.strip() for alias in aliases if alias.strip()]


def _tags(properties: Properties) -> list[str]:
    """A list has a tag in each item. A line has them between commas, or else between spaces."""
    tags: list[str] = []
    for _, value in properties.take(*vocabulary.TAGS):
        if isinstance(value, list):
            tags += map(as_text, value)
        else:
            line = as_text(value).strip("[]")
            tags += re.split(r"[,;]" if re.search(r"[,;]", line) else r"\s", line)
    return list(filter(None, (tag.strip().removeprefix("#") for tag in tags)))


def _tags_in(text: str) -> list[str]:
    """Those outside code and secret passages. `#4` is a number."""
    if "#" not in text:
        return []
    prose = _NOT_PROSE.sub("", without_passages(text))
    return [tag for tag in _TAG.findall(prose) if any(map(str.isalpha, tag))]


def _visibility(properties: Properties) -> Visibility:
    """The least that any property allows. A mark that is neither yes nor no counts as yes."""
    said: list[Visibility] = []
    marks = (*vocabulary.KNOWN, *vocabulary.VISIBILITY, *vocabulary.GM_ONLY, *vocabulary.SECRETS)
    for entry in properties.named(*marks):
        key = squeezed(entry[0])
        word = squeezed(as_text(entry[1]))
        if key in vocabulary.VISIBILITY:
            word = "secret" if word in vocabulary.GM_ONLY else word
            said += [each for each in VISIBILITIES if each == word]
        elif key in vocabulary.KNOWN:
            said.append("known" if word in vocabulary.YES else "hidden")
        elif word in vocabulary.YES or (key in vocabulary.GM_ONLY and word not in vocabulary.NO):
            said.append("secret")
        if word in (*vocabulary.YES, *vocabulary.NO, *VISIBILITIES):
            properties.left.remove(entry)
    return least_visible(*said) if said else "hidden"


def _may_be_secret(front: front_matter.FrontMatter, tags: list[str]) -> bool:
    """Whether a tag says so, or properties that are broken or were never closed."""
    if any(_means_gm_only(squeezed(tag)) for tag in tags):
        return True
    doubtful = list(front.unread)
    if not front.entries and front.text.lstrip().startswith("---"):
        doubtful.append(front.text.strip().partition("\n\n")[0])
    return any(map(_SAYS_SECRET.search, doubtful))
