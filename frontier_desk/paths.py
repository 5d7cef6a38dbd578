"""Finds the bundled files in a checkout, a wheel or a frozen build."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
DOCS = _ROOT / "docs"
TRANSLATIONS = _ROOT / "translations"
FONTS = RESOURCES / "fonts"
ICONS = RESOURCES / "icons"
RULES = RESOURCES / "rules"
