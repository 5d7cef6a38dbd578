"""The languages in `translations/`."""

import gettext
import os
from functools import cache

from frontier_desk.paths import TRANSLATIONS
from frontier_desk.tabletop.messages import Text, render_in, speak, squeezed

LANGUAGES = {"en": "English", "es": "Español"}
DOMAIN = "frontier_desk"


def choose_language(wanted: list[str] | None = None) -> str:
    """Switches to the first of `wanted` that there is, and gives its code.

    Without `wanted`, the environment is asked.
    """
    if wanted is None:
        wanted = _wanted_by_environment()
    code = _first_known(wanted)
    speak(_catalogue(code))
    return code


def spellings_of(text: Text) -> list[str]:
    """The text in each language, squeezed, since a file may be in any of them."""
    return [squeezed(render_in(text, _catalogue(code))) for code in LANGUAGES]


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, TRANSLATIONS, [code], fallback=True)


def _wanted_by_environment() -> list[str]:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if locales := os.environ.get(name):
            return locales.split(":")
    return []


def _first_known(locales: list[str]) -> str:
    for locale in locales:
        code = locale[:2]
        if code in LANGUAGES:
            return code
    return "en"
