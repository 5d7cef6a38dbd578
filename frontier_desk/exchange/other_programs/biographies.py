"""The HTML of a virtual tabletop, as Markdown."""

import re

from frontier_desk.tabletop.messages import Refusal, say

MOST_TAGS = 5_000
_PROSE = ("bio", "biography", "description", "desc", "notes")
_TAG = re.compile(r"</?(p|br|div|span|b|i|u|a|em|strong|ul|ol|li|h[1-6]|table|section)\b", re.I)
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^][]*\]\{([^{}]*)\}")


def as_markdown(name: str, values: dict[str, str]) -> dict[str, str]:
    """Converts the prose that is HTML. What Foundry marks as secret is added to `gmnotes`."""
    prose = {key: text for key, text in values.items() if key.lower().endswith(_PROSE)}
    pages = {key: text for key, text in prose.items() if _TAG.search(text)}
    too_long = Refusal(say("{name} holds too much formatted text.", name=name))
    if sum(text.count("<") for text in pages.values()) > MOST_TAGS:
        raise too_long
    converted = dict(values)
    secrets: list[str] = []
    try:
        for key, html in pages.items():
            converted[key] = _without_secrets(html, secrets)
    except RecursionError as error:
        raise too_long from error
    converted["gmnotes"] = "\n".join([converted.get("gmnotes", ""), *secrets])
    return converted


def _without_secrets(html: str, secrets: list[str]) -> str:
    from bs4 import BeautifulSoup
    from markdownify import MarkdownConverter

    converter = MarkdownConverter(heading_style="atx", bullets="-", strip=["img"])
    soup = BeautifulSoup(_FOUNDRY_LINK.sub(r"\1", html), "html.parser")
    while secret := soup.select_one(".secret"):
        secrets.append(converter.convert_soup(secret.extract()).strip())
    return converter.convert_soup(soup).strip()
