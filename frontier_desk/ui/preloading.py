"""Loads what the first page did without, in slices, so that no first click has to wait for it."""

import pkgutil
from importlib import import_module

from frontier_desk.tabletop.jobs import Job
from frontier_desk.tabletop.languages import spellings_of

_PACKAGES = ("frontier_desk.tabletop", "frontier_desk.desk", "frontier_desk.ui")
"""The lower layers come first, so that no one module brings in many others."""
USUAL_PAGES = ("characters", "pages")
"""Those that are made before they are asked for."""
_LIBRARIES = (
    "astral.moon",
    "markdown_it",
    "icepool",
    "PIL.Image",
    "reportlab.lib.utils",
    "reportlab.pdfbase.pdfmetrics",
    "reportlab.pdfbase.ttfonts",
    "reportlab.pdfgen.canvas",
    "reportlab.platypus",
    "PySide6.QtPdf",
)


def loading_the_window() -> Job[None]:
    """Its other pages, and all that its menus lead to."""
    for package in _PACKAGES:
        yield from loading_package(package)


def loading_libraries() -> Job[None]:
    """What finds the moon, reads a page, works out odds and draws a prop."""
    for library in _LIBRARIES:
        import_module(library)
        yield None
    yield from loading_package("frontier_desk.printing.props")
    yield from _reading_fonts()
    spellings_of("")  # Reads every language's catalogue, as making an NPC would have to.
    yield None


def loading_package(package: str) -> Job[None]:
    """Imports one of its modules at each step."""
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)
        yield None


def _reading_fonts() -> Job[None]:
    from frontier_desk.printing import fonts

    for name in fonts.USUAL:
        fonts.loaded(name)
        yield None
