"""Finding spots for a graph's nodes."""

from itertools import combinations
from math import dist
from random import Random

import pytest

from frontier_desk.desk.places.arranging import GAP, arranged
from frontier_desk.desk.places.graph import Graph, Node, Tie
from frontier_desk.tabletop.campaign import Relation


def any_graph(count):
    random = Random(count)
    ids = list(map(str, range(count)))
    nodes = {id: Node(id=id, name=id, kind="npc" if int(id) > 2 else "faction") for id in ids}
    ties = [Tie(id, random.choice(ids[:3])) for id in ids[3::2]]
    for _ in range(count - 1):
        of, to = random.sample(ids, 2)
        ties.append(Tie(of, to, Relation(of=of, word="knows", to=to)))
    return Graph(nodes, tuple(ties))


def closest(points):
    return min((dist(*pair) for pair in combinations(points.values(), 2)), default=GAP)


@pytest.mark.parametrize("count", [0, 1, 2, 9, 20, 45, 300])
def test_every_node_gets_a_spot_of_its_own(count):
    points = arranged(any_graph(count), {})
    assert len(points) == count
    assert closest(points) > 0.7 * GAP


def test_newcomers_move_nobody():
    fixed = {"0": (0, 0), "5": (200, 0), "gone": (400, 0)}
    points = arranged(any_graph(60), fixed)
    assert (points["0"], points["5"], len(points)) == ((0, 0), (200, 0), 60)
    assert closest(points) >= GAP


def test_around_someone_is_two_steps_unless_that_is_a_crowd():
    nodes = any_graph(40).nodes
    chain = (Tie("3", "4"), Tie("5", "4"), Tie("5", "6"))
    assert list(Graph(nodes, chain).around("3").nodes) == ["3", "4", "5"]
    crowd = tuple(Tie(id, "0") for id in nodes if id != "0")
    assert list(Graph(nodes, crowd).around("3").nodes) == ["0", "3"]
