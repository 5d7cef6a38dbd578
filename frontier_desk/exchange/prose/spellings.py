"""The ways to spell a link. A stored link also holds its target's id, and so survives a rename."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from frontier_desk.exchange.prose.cache import cached_by_text
from frontier_desk.exchange.prose.tree import Link

_ID = r"[0-9a-f-]{36}"
_DIE = r"[dD](?:\d{1,4}|[%fF])"
_AFTER_DIE = r"(?:[-−+*/×x!<>=()%\d ]|[dk][hlfF]?|ro?|cs|min|max){0,60}"
INLINE_ROLL = re.compile(
    rf"\[\[ ?(?!{_DIE}\]\])(?:/r(?:oll)? )?\(?\d{{0,4}}{_DIE}{_AFTER_DIE}"
    r"(?:#[^\[\]|\n]{0,60}|\[[^\[\]|\n]{1,60}\])?\]\]"
)
"""`[[2d6]]` is dice and no link. A bare `[[d20]]` may well be a page."""
WIKI_LINK = re.compile(
    rf"(?P<lead>!?)(?=\[\[)(?!{INLINE_ROLL.pattern})\[\[(?:(?P<id>{_ID})\|)?"
    r"(?P<name>[^\[\]\n|#]{0,300}?)(?P<rest>(?:\\?\||#)[^\[\]]{0,1000})?\]\]"
)
FILE_LINK = re.compile(
    rf"(?P<lead>\]\(<?|^ {{0,3}}\[[^\[\]\n^]{{1,100}}\]: *<?)(?:(?P<id>{_ID})/)?"
    r"(?P<name>(?:[^()<>\[\]\n#:\"]|\([^()\n]{0,40}\)){1,300}?)"
    r"(?=[#)>]| {1,9}[\"']| {0,9}$)",
    re.M,
)
PICTURE_ADDRESS = re.compile(r"picture:([0-9a-f]{64})")
_INLINE_LINK = re.compile(r"!?\[([^\[\]\n]{0,300})\]\((?!https?:)[^()\n]{0,600}\)")
_WEB = re.compile(r"(?:https?|ftp|mailto):|www\.", re.I)
_SUFFIX = re.compile(r"\.(?:md|markdown)$", re.I)


def link_name(name: str) -> str:
    """The name without the letters that would end a link."""
    return " ".join(re.sub(r"[\[\]|#]", " ", name).split())


def bare_name(name: str) -> str:
    """The name without folders and without `.md`."""
    return _SUFFIX.sub("", name.replace("\\", "/").rpartition("/")[2])


def is_web_address(address: str) -> bool:
    """Any other address is taken for the name of a character or a page."""
    return bool(_WEB.match(address))


def link_to(address: str) -> Link:
    """The link that `[words](address)` makes."""
    path = unquote(address.partition("#")[0])
    folder, _, rest = path.partition("/")
    return Link(folder, rest) if re.fullmatch(_ID, folder) else Link("", path)


def wiki_link(found: re.Match[str]) -> Link:
    """The link in a match of `WIKI_LINK`."""
    return Link(found["id"] or "", found["name"].strip())


def wiki_words(found: re.Match[str]) -> str:
    """The words to show in place of the name, if a match of `WIKI_LINK` has any."""
    return (found["rest"] or "").partition("|")[2].strip()


def file_link(found: re.Match[str]) -> Link:
    """The link in a match of `FILE_LINK`."""
    return Link(found["id"] or "", unquote(found["name"]))


@cached_by_text
def links_in(text: str) -> tuple[Link, ...]:
    """Every link, with those in secret passages."""
    if "[" not in text:
        return ()
    links = list(map(wiki_link, WIKI_LINK.finditer(text)))
    if "](" in text or "]:" in text:
        links += map(file_link, FILE_LINK.finditer(text))
    return tuple(links)


def relinked(text: str, change: Callable[[Link], Link]) -> str:
    """The text with each link changed, and spelt in the way that it was."""

    def wiki(found: re.Match[str]) -> str:
        link = change(wiki_link(found))
        if link == wiki_link(found):
            return found[0]
        id = link.id and f"{link.id}|"
        return f"{found['lead']}[[{id}{link.name}{found['rest'] or ''}]]"

    def file(found: re.Match[str]) -> str:
        old = file_link(found)
        link = change(old)
        id = link.id and f"{link.id}/"
        if link.name == old.name:
            return f"{found['lead']}{id}{found['name']}"
        name = re.sub(r'[ %()<>:"]', lambda letter: f"%{ord(letter[0]):02X}", link.name)
        return f"{found['lead']}{id}{name}.md"

    return FILE_LINK.sub(file, WIKI_LINK.sub(wiki, text))


def picture_markup(hash: str, caption: str = "") -> str:
    """How a text shows a picture that the library holds."""
    words = " ".join(re.sub(r"[\[\]\\<>%`*_|]", " ", caption).split())
    return f"![{words}](picture:{hash})"


def pictures_in(text: str) -> list[str]:
    """The hash of every picture, with those in secret passages, each once."""
    return list(dict.fromkeys(PICTURE_ADDRESS.findall(text)))


def readable(text: str) -> str:
    """The text with each link and picture as the words that it shows, and other marks as typed."""
    if "[" not in text:
        return text
    text = WIKI_LINK.sub(lambda found: wiki_words(found) or found["name"], text)
    return _INLINE_LINK.sub(r"\1", text)
