import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from frontier_desk import user_folders
from frontier_desk.tabletop.messages import Refusal

STORE = "C:/Program Files/WindowsApps/PythonSoftwareFoundation.Python.3.13_x64"
ORDINARY = "C:/Python313"


@pytest.fixture
def app_data(tmp_path, monkeypatch):
    folder = tmp_path / "AppData" / "Frontier Desk"
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(user_folders, "user_data_path", lambda *_: folder)
    return folder


@pytest.fixture
def library_of(monkeypatch):
    def library(python):
        windows = SimpleNamespace(platform="win32", base_prefix=python)
        monkeypatch.setattr(user_folders, "sys", windows)
        return user_folders.usual_library()

    return library


def test_the_stores_python_starts_outside_app_data(app_data, library_of, tmp_path):
    assert library_of(STORE) == tmp_path / "Frontier Desk Library" / "library.sqlite"


def test_it_takes_an_earlier_library_along_once_and_other_pythons_follow(app_data, library_of):
    app_data.mkdir(parents=True)
    library_of(ORDINARY).write_bytes(b"old")
    moved = library_of(STORE)
    assert moved.read_bytes() == b"old"
    moved.write_bytes(b"new")
    assert library_of(STORE).read_bytes() == library_of(ORDINARY).read_bytes() == b"new"
    assert (app_data / "library.sqlite").read_bytes() == b"old"


def test_a_copy_that_fails_is_never_taken_for_the_library(app_data, library_of, monkeypatch):
    def fill_the_disk(*arguments, **options):
        raise OSError("No space left on device")

    app_data.mkdir(parents=True)
    monkeypatch.setattr(shutil, "copytree", fill_the_disk)
    with pytest.raises(Refusal, match="could not be copied"):
        library_of(STORE)
    assert library_of(ORDINARY).parent == app_data
