"""The commands, at the usual size and at ten times that."""

import os
import resource
import shlex
import subprocess
import sys

from tools.benchmark.libraries import FIRST
from tools.benchmark.long_campaign import long_campaign
from tools.benchmark.measuring import report

USUAL = 1000
COMMANDS = (
    "list",
    "list --search pistol --json",
    "pages --search county",
    "rest 7 --campaign {campaign}",
    "export -o everyone.csv",
    "export --layout book --with-secrets -o campaign.frontier",
    "import campaign.frontier",
)


def processor_seconds(folder, library, command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    program = [sys.executable, "-m", "frontier_desk", "--library", str(library)]
    words = [str(folder / word) if "." in word else word for word in shlex.split(command)]
    own_settings = os.environ | {"XDG_CONFIG_HOME": str(folder)}
    subprocess.run([*program, *words], capture_output=True, check=True, env=own_settings)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def times(folder, count):
    with long_campaign(folder, count, FIRST) as desk:
        name = shlex.quote(desk.campaigns()[0].name)
    commands = [command.format(campaign=name) for command in COMMANDS]
    return [processor_seconds(folder, desk.path, command) for command in commands]


def measure(folder):
    usual = times(folder, USUAL)
    large = times(folder, 10 * USUAL)
    for command, few, many in zip(COMMANDS, usual, large, strict=True):
        report(f"`{command}`", f"{few:.1f} and {many:.1f} s of CPU; {many / few:.1f}×", "12×")
