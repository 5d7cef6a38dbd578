"""The licences of the libraries, and the check that the standalone build makes of them."""

import json
import runpy
import tomllib
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from packaging.requirements import Requirement

PROJECT = Path(__file__).parent.parent
contents = SimpleNamespace(**runpy.run_path(str(PROJECT / "packaging" / "contents.py")))


def installed_for(requirements):
    libraries = {}
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            library = metadata.distribution(requirement.name)
            libraries[contents.plain_name(library.name)] = library
            libraries |= installed_for(library.requires or [])
    return libraries


def test_every_dependency_is_named_and_has_its_licence_text(tmp_path):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    folder = tmp_path / "licences"
    contents.write_licences(installed_for(project["dependencies"]), folder)
    assert "soupsieve" in (folder / "CONTENTS.txt").read_text("utf-8")
    assert "Apache License" in (folder / "astral" / "LICENSE").read_text("utf-8")
    assert "GNU LESSER" in (folder / "Qt" / "LGPL-3.0.txt").read_text("utf-8")


def test_a_library_that_the_notices_do_not_name_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"does not name .*pytest"):
        contents.write_licences(installed_for(["pytest"]), tmp_path)


def test_each_file_is_traced_to_its_library_and_a_stranger_stops_the_build():
    files = [Path(module.__file__) for module in (json, msgspec)]
    strangers = [PROJECT / "libreadline.so.8", PROJECT / "Qt6VirtualKeyboard.dll"]
    assert list(contents.libraries_among(files)) == ["msgspec"]
    with pytest.raises(SystemExit, match=r"readline\.so\.8\n.*Qt6VirtualKeyboard"):
        contents.libraries_among(files + strangers)
