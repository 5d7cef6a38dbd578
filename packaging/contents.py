"""What the standalone app leaves out, and the licences of what it holds.

The build fails on a file of unknown origin, on a library that NOTICES.md does not name, and on
one without a licence text.
"""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEXTS = ROOT / "packaging" / "licences"

UNUSED_MODULES = [
    # Other libraries would use these if they were there.
    *("babel", "click", "hypothesis", "lxml", "mypy", "numpy", "packaging", "pygments"),
    *("pkg_resources", "pytest", "rich", "setuptools", "tzdata"),
    # These parts of Python bring libraries along: GNU Readline, OpenSSL and more.
    *("readline", "curses", "tkinter", "dbm", "nis", "ssl", "_ssl", "_hashlib", "_uuid"),
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd"),
    # PyInstaller would add this itself, and then never find its cache up to date.
    "__main__",
]
_UNUSED_FILES = re.compile(
    r"""
    Qt6?(Qml|Quick|VirtualKeyboard|EglFS|EglFs|WlShell|OpenGL)
    | opengl32sw
    | PySide6/.*plugins/(generic|networkinformation|styles|tls|egl|xcbgl|wayland-graphics)
    | PySide6/.*plugins/.*q(direct2d|eglfs|gtk3|linuxfb|minimal|tvirtualkeyboard|vkkhr|vnc)
    | PySide6/.*plugins/.*(q(icns|pdf|tga|tiff|wbmp)|wl-shell|ivi-shell|qt-shell|fullscreen)
    | PySide6/.*translations/(?!qtbase_)
    | ^(api-ms-win-|ucrtbase|libcrypto|libssl)
    | DarkGarden
    """,
    re.VERBOSE,
)
_LGPL_PARTS_OF_QT = {
    *("Core", "DBus", "Gui", "Network", "Pdf", "PdfWidgets", "PrintSupport", "Svg", "Widgets"),
    *("WaylandClient", "XcbQpa"),
}
_COMES_WITH_PYTHON = re.compile(
    r"(lib)?(python|ffi|expat|sqlite3|zlib|mpdec|vcruntime|msvcp)", re.IGNORECASE
)
_IS_A_LICENCE = re.compile(r"licen[cs]e|copying|notice|sbom", re.IGNORECASE)
_OUR_TEXTS = {"pyside6-essentials": "Qt", "pyside6-pdf": "PDFium", "shiboken6": "Qt"}
"""These come without their licence texts."""


def compiled_modules(distribution: str) -> list[str]:
    """PyInstaller cannot see which of these import each other."""
    modules = []
    for file in metadata.files(distribution) or []:
        if file.suffix in (".so", ".pyd"):
            name = file.name.partition(".")[0]
            modules.append(".".join([*file.parent.parts, name]).removesuffix(".__init__"))
    return modules


def needed(entries: list) -> list:
    """PyInstaller's entries, less the unused ones and the libraries of the system itself."""
    kept = []
    for name, source, kind in entries:
        if _UNUSED_FILES.search(Path(name).as_posix()):
            continue
        if kind != "BINARY" or not _is_the_systems(Path(source)):
            kept.append((name, source, kind))
    return kept


def _is_the_systems(library: Path) -> bool:
    if sys.platform == "linux":
        in_system_folder = re.match(r"(/usr)?/lib(64|/[^/]+-linux-[^/]+)?$", str(library.parent))
        return bool(in_system_folder) and not library.name.startswith("libpython")
    is_in_windows = library.parent.name.lower() == "system32"
    return is_in_windows and not _COMES_WITH_PYTHON.match(library.name)


def plain_name(distribution: str) -> str:
    """A distribution's name as pip compares it."""
    return re.sub(r"[-_.]+", "-", distribution).lower()


def named_in_notices() -> set[str]:
    """The distributions that NOTICES.md names, in code type."""
    notices = (ROOT / "NOTICES.md").read_text("utf-8")
    return set(map(plain_name, re.findall(r"`([\w.-]+)`", notices)))


def libraries_among(sources: list[Path]) -> dict[str, metadata.Distribution]:
    """The distributions that these files come from. The rest must be Python's or ours."""
    owners = {}
    for distribution in metadata.distributions():
        for file in distribution.files or []:
            owners[Path(distribution.locate_file(file))] = distribution
    libraries = {}
    strangers = []
    for source in sources:
        part_of_qt = re.match(r"(?:lib)?Qt6?([A-Z]\w+)", source.name)
        if part_of_qt and part_of_qt[1] not in _LGPL_PARTS_OF_QT:
            strangers.append(source)
        elif source in owners:
            libraries[plain_name(owners[source].name)] = owners[source]
        elif not _is_pythons_or_ours(source):
            strangers.append(source)
    if strangers:
        raise SystemExit("Nothing is known of the licence of:\n" + "\n".join(map(str, strangers)))
    libraries.pop("frontier-desk", None)
    return libraries


def _is_pythons_or_ours(source: Path) -> bool:
    if "site-packages" in source.parts:
        return False
    if source.suffix in (".dll", ".dylib") or ".so." in source.name:
        return bool(_COMES_WITH_PYTHON.match(source.name))
    folders = (ROOT, sys.base_prefix, sysconfig.get_path("stdlib"))
    return any(source.resolve().is_relative_to(Path(folder).resolve()) for folder in folders)


def write_licences(libraries: dict[str, metadata.Distribution], folder: Path) -> None:
    """Fills the folder with every library's texts, and with a list of the libraries."""
    if unnamed := sorted(libraries.keys() - named_in_notices()):
        raise SystemExit(f"NOTICES.md does not name {', '.join(unnamed)}.")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(TEXTS, folder)
    lines = [
        "This copy of Frontier Desk holds these. The folder of each one's licence is in brackets.",
        "",
        f"Python {sys.version.split()[0]} (Python)",
    ]
    for name, library in sorted(libraries.items()):
        if name not in _OUR_TEXTS:
            _copy_texts(library, folder / name)
        lines.append(f"{library.name} {library.version} ({_OUR_TEXTS.get(name, name)})")
    (folder / "CONTENTS.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _copy_texts(library: metadata.Distribution, folder: Path) -> None:
    for file in library.files or []:
        if file.parts[0].endswith(".dist-info") and _IS_A_LICENCE.search(str(file)):
            copy = folder.joinpath(*[part for part in file.parts[1:] if part != "licenses"])
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(library.locate_file(file), copy)
    if not folder.exists():
        raise SystemExit(f"{library.name} has no licence text.")
