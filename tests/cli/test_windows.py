"""What the shells of Windows and its programs without a console do differently."""

import ctypes
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from frontier_desk.__main__ import main
from frontier_desk.cli import output
from frontier_desk.cli.arguments import parse
from frontier_desk.tabletop.messages import Refusal


def test_wildcards_are_expanded_and_brackets_are_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.csv", "a.csv", "[GM] c.md", "G c.md"):
        Path(name).touch()
    assert parse(["import", "*.csv"]).files == [Path("a.csv"), Path("b.csv")]
    assert parse(["import", str(tmp_path / "[GM] ?.md")]).files == [tmp_path / "[GM] c.md"]
    assert parse(["a*.csv"]).files == [Path("a.csv")]
    with pytest.raises(Refusal, match=r"No file matches \*\.pdf"):
        parse(["import", "*.pdf"])


def test_a_command_does_its_work_without_standard_output(desk, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["--library", str(desk.path), "generate", "twtw"]) == 0
    desk.catch_up()
    assert len(desk.campaigns()) == 1


def test_without_a_console_a_failure_comes_in_a_message_box(monkeypatch):
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, text, *style: boxes.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(output, "sys", SimpleNamespace(platform="win32", stderr=None))
    assert main(["import", "nowhere/*.csv"]) == 1
    assert boxes == [f"No file matches {Path('nowhere/*.csv')}."]
