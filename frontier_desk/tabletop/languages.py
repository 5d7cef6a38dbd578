"""The languages in `translations/`."""

import gettext
import os

from frontier_desk.paths import TRANSLATIONS
from frontier_desk.tabletop.messages import speak

LANGUAGES = {"en": "English", "es": "Español"}
DOMAIN = "frontier_desk"


def choose_language(wanted: list[str] | None = None) -> str:
    """The first of `wanted` that there is, or else what the environment asks for."""
    if wanted is None:
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        wanted = next(filter(None, map(os.environ.get, names)), "").split(":")
    code = next((each[:2] for each in wanted if each[:2] in LANGUAGES), "en")
    speak(gettext.translation(DOMAIN, TRANSLATIONS, [code], fallback=True))
    return code
