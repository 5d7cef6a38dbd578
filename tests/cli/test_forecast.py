import json
import multiprocessing
from contextlib import closing

import pytest

from frontier_desk.__main__ import GAMES, main
from frontier_desk.desk.campaign import fights, samples
from frontier_desk.desk.forecasting.forecaster import Forecaster
from frontier_desk.tabletop.jobs import finish


def test_one_worker_and_two_give_the_same_answer_and_none_is_left(desk):
    (campaign,) = samples.add_samples(desk, ["boot-hill"])
    (fight,) = fights.fights(desk, campaign.id)
    answers = []
    for workers in (1, 2):
        with closing(Forecaster(GAMES, workers)) as forecaster:
            job = forecaster.forecasting(desk.fight_scene(fight.id), fights=30, seed=3)
            answers.append(finish(job))
    assert answers[0] == answers[1]
    assert len(set(answers[0].endings)) > 5
    assert multiprocessing.active_children() == []


def test_the_command_forecasts_named_sides_and_changes_nothing(desk, capsys):
    samples.add_samples(desk, ["nwod-1875"])
    before = desk.path.read_bytes()
    sides = ["--side", "Mack Calloway", "Gus Pruitt", "--against", "Silas Vane"]
    assert main(["--library", str(desk.path), "forecast", *sides, "--fights", "40", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["fights"] == 40
    assert sum(answer["wins"].values()) == pytest.approx(1)
    assert 0 < answer["margin"] < 0.16
    assert [(each["name"], each["side"]) for each in answer["fighters"]] == [
        ("Mack Calloway", "side"),
        ("Gus Pruitt", "side"),
        ("Silas Vane", "against"),
    ]
    assert desk.path.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["No such fight"], "There is no fight called"),
        (["--side", "Mack Calloway"], "--against"),
        (["--side", "Gus Pruitt", "--against", "Gus Pruitt"], "named twice"),
        (["High noon on Main Street", "--fights", "0"], "--fights"),
    ],
)
def test_the_command_says_why_it_cannot(desk, capsys, words, reason):
    samples.add_samples(desk, ["nwod-1875"])
    assert main(["--library", str(desk.path), "forecast", *words]) == 1
    assert reason in capsys.readouterr().err
