# The standalone app, for the system that this is run on:
#     pyinstaller --noconfirm packaging/frontier-desk.spec
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
sys.path[:0] = [str(ROOT), SPECPATH]

import contents

from frontier_desk import __version__

games = [f"frontier_desk.games.{path.parent.name}" for path in ROOT.glob("*/games/*/game.py")]
analysis = Analysis(
    [str(ROOT / "packaging" / "launcher.py")],
    pathex=[str(ROOT)],
    # Games are imported by name, and Alembic reads its scripts from files.
    hiddenimports=sorted(games + contents.compiled_modules("tomli")),
    datas=[
        (str(ROOT / folder), folder)
        for folder in ("resources", "translations", "docs", "frontier_desk/library/migrations")
    ]
    + [(str(ROOT / name), ".") for name in ("LICENSE", "NOTICES.md")],
    excludes=contents.UNUSED_MODULES,
)
files = contents.needed(analysis.binaries + analysis.datas)

sources = [
    Path(source)
    for name, source, kind in files + analysis.pure + analysis.scripts
    if kind != "SYMLINK" and source != "-" and name != "base_library.zip"
]
licences = Path(workpath, "licences")
contents.write_licences(contents.libraries_among(sources), licences)
files += Tree(str(licences), prefix="licences")

modules = PYZ(analysis.pure)
icon = {
    "darwin": str(ROOT / "packaging" / "icon.png"),
    "win32": str(ROOT / "packaging" / "windows" / "frontier-desk.ico"),
}.get(sys.platform)


def program(name, console):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("frontier-desk", console=True)]
if sys.platform != "linux":
    programs.insert(0, program("Frontier Desk", console=False))
folder = COLLECT(*programs, files, name="frontier-desk")

if sys.platform == "darwin":
    backup = "org.frontierdesk.campaign"
    BUNDLE(
        folder,
        name="Frontier Desk.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.frontierdesk.FrontierDesk",
        info_plist={
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": backup,
                    "UTTypeDescription": "Frontier Desk campaign",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["frontier"]},
                }
            ],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Frontier Desk campaign",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [backup],
                }
            ],
        },
    )
