"""A large backup is imported behind a progress bar, which can be cancelled."""

import pytest
from PySide6.QtCore import QTimer

from frontier_desk.desk.importing import whole_campaign
from tests.keeping import documents_in

pytestmark = pytest.mark.sample("nwod-1875")


@pytest.fixture
def backup(user, monkeypatch):
    monkeypatch.setattr(whole_campaign, "MOST_AT_ONCE", 1)
    user.menu("Campaign", "Back up the campaign")
    user.save("gulch.frontier")
    return user.folder / "gulch.frontier"


def test_the_imported_campaign_opens(user, backup):
    user.drop(backup)
    user.qtbot.waitUntil(lambda: user.session.campaign.name == "Dry Gulch (2)")
    assert "Mack Calloway" in user.text()


def test_cancelling_halfway_clears_up(user, backup):
    before = documents_in(user.desk)
    halfway = []

    def summaries_that_never_end(campaign_id):
        halfway.append(len(documents_in(user.desk)))
        del user.desk.roster.refreshing
        QTimer.singleShot(0, user.dialog.main_button.click)
        while True:
            yield 0.0

    user.desk.roster.refreshing = summaries_that_never_end
    user.drop(backup)
    user.qtbot.waitUntil(lambda: bool(halfway) and documents_in(user.desk) == before)
    user.settle()
    assert halfway == [2 * len(before)]
    assert user.session.campaign.name == "Dry Gulch"
