"""The languages in `translations/`."""

import gettext
import os

from frontier_desk.paths import TRANSLATIONS
from frontier_desk.tabletop.messages import speak

LANGUAGES = {"en": "English", "es": "Español"}
DOMAIN = "frontier_desk"


def choose_language(wanted: list[str] | None = None) -> str:
    """Switches to the first of `wanted` that there is, and gives its code.

    Without `wanted`, the environment is asked.
    """
    if wanted is None:
        wanted = _wanted_by_environment()
    code = _first_known(wanted)
    speak(gettext.translation(DOMAIN, TRANSLATIONS, [code], fallback=True))
    return code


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
