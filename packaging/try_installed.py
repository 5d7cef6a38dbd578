"""Proves an installed copy: every game opens and prints, in Spanish, with the bundled fonts.

Run it with the installation's Python, from outside the checkout.
"""

import io
import pyexpat  # noqa: F401  Before Qt, as in the app.
import tempfile
from pathlib import Path

import pypdf
from PySide6.QtGui import QFontDatabase

from frontier_desk import paths
from frontier_desk.__main__ import GAMES
from frontier_desk.desk.campaign.samples import add_samples
from frontier_desk.desk.exporting.formats import exporting
from frontier_desk.desk.exporting.requests import ExportRequest
from frontier_desk.tabletop.jobs import finish
from frontier_desk.ui.session import Route
from frontier_desk.ui.start import launch

assert "site-packages" in paths.RESOURCES.parts, "This is a checkout, not an installation."
assert (paths.DOCS / "index.md").is_file()
assert (paths.DOCS / "images" / "sheet.png").is_file()

with tempfile.TemporaryDirectory() as folder:
    settings = Path(folder, "window.json")
    settings.write_text('{"language": "es"}')
    application = launch(GAMES, Path(folder, "library.sqlite"), settings)
    session = application.window.session
    assert {"Besley", "Source Serif 4"} <= set(QFontDatabase.families())
    assert application.window.status.state.text() == "Guardado"
    for game in GAMES:
        (campaign,) = add_samples(session.desk, [game])
        session.go(Route(""), campaign.id)
        application.app.processEvents()
        printed = finish(
            exporting(session.desk, ExportRequest(session.campaign_id, [session.route.id]), ".pdf")
        )
        text = pypdf.PdfReader(io.BytesIO(printed.data)).pages[0].extract_text()
        assert session.scene(session.route.id).character.name in text and "NOTAS" in text
        print(f"{game}: opens and prints")
    application.close()
