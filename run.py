"""Run Frontier Desk from a checkout, in a virtual environment of its own.

python3 run.py [ARGUMENTS]       install if needed, then start the app
python3 run.py --test [PYTEST]   install the development tools too, then run the tests
python3 run.py --install-dev     only install
"""

import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def environment_works() -> bool:
    asking = [PYTHON, "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(asking, capture_output=True).returncode == 0


def install(requirement: str, stamp: Path) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == project:
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    # Making it again over one that another Python has made would mix the two.
    if not environment_works():
        venv.create(ENVIRONMENT, clear=True, with_pip=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-e", requirement], cwd=ROOT, check=True)
    stamp.write_bytes(project)


def main(arguments: "list[str]") -> int:
    # This file must run on an old Python, to be able to say so.
    if sys.version_info[:2] < OLDEST_PYTHON:
        found = platform.python_version()
        sys.exit(f"Frontier Desk needs Python 3.11 or newer, and this is Python {found}.")
    if arguments[:1] not in (["--test"], ["--install-dev"]):
        install(".", ENVIRONMENT / "app.installed")
        return subprocess.call([PYTHON, "-m", "frontier_desk", *arguments])
    install(".[dev]", ENVIRONMENT / "dev.installed")
    if arguments[0] == "--install-dev":
        return 0
    pytest = [PYTHON, "-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal"]
    return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
