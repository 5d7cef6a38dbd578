# The standalone app, for the system that this is run on:
#     pyinstaller --noconfirm packaging/frontier-desk.spec
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from frontier_desk import __version__

analysis = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    # Games are imported by name, and Alembic reads its scripts from files.
    hiddenimports=collect_submodules("frontier_desk.games"),
    datas=[
        (str(ROOT / folder), folder)
        for folder in ("resources", "translations", "docs", "frontier_desk/library/migrations")
    ]
    + [(str(ROOT / name), ".") for name in ("LICENSE", "NOTICES.md")]
    # The libraries' licence texts.
    + copy_metadata("frontier-desk", recursive=True),
    excludes=["babel", "hypothesis", "mypy", "pytest", "setuptools", "tkinter"],
)
modules = PYZ(analysis.pure)
icon = str(ROOT / "packaging" / "icon.png") if sys.platform != "linux" else None


def program(name, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("frontier-desk", console=True)]
if sys.platform != "linux":
    programs.insert(0, program("Frontier Desk", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="frontier-desk")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Frontier Desk.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.frontierdesk.FrontierDesk",
        info_plist={"LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
