"""Finds spots for the nodes of a graph. A spot is a complex number, for the sake of its algebra."""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations, count, islice
from math import pi, sqrt

from frontier_desk.desk.places.graph import Graph
from frontier_desk.tabletop.campaign import Point

Spots = dict[str, complex]

GAP = 130
"""Room for a badge with its name."""
_TIE_LENGTH = 165
_RELATION_LENGTH = 250
"""Longer, to have room for its word."""
_ASPECT = 1.35
_MOST_STRETCH = 1.7
_MOST_RELAXED = 45
"""Relaxing takes time by the square of the number of nodes."""
_ROUNDS = 40


def arranged(graph: Graph, fixed: Mapping[str, Point]) -> dict[str, Point]:
    """A point for every node. Those that are `fixed` stay, and the rest join them."""
    spots = {id: complex(*point) for id, point in fixed.items() if id in graph.nodes}
    if spots:
        _add_newcomers(graph, spots)
    else:
        spots = _clustered(graph)
        if 1 < len(spots) <= _MOST_RELAXED:
            spots = _parted(graph, _laid_flat(_relaxed(graph, spots)))
    return {id: (spot.real, spot.imag) for id, spot in spots.items()}


def _rings() -> Iterator[complex]:
    """The centre, and then spots in ever wider rings around it."""
    yield 0j
    for ring in count(1):
        for place in range(6 * ring):
            yield rect(ring * GAP * 1.1, 2 * pi * place / (6 * ring))


def _clustered(graph: Graph) -> Spots:
    """People in rings around their faction, or else their place. The rings stand in rows."""
    hubs: dict[str, str] = {}
    for tie in graph.ties:
        if tie.relation is None and graph.nodes[tie.of].is_character:
            hubs.setdefault(tie.of, tie.to)
    clusters: dict[str, list[str]] = defaultdict(list)
    hub_ids = set(hubs.values())
    for id, node in graph.nodes.items():
        if id in hub_ids:
            clusters[id].insert(0, id)
        else:
            clusters[hubs.get(id, node.kind)].append(id)
    width = 2.1 * GAP * sqrt(len(graph.nodes))
    spots = {}
    corner = 0j
    row_height = 0.0
    for ids in sorted(clusters.values(), key=len, reverse=True):
        offsets = list(islice(_rings(), len(ids)))
        side = 2 * abs(offsets[-1]) + 1.3 * GAP
        if corner.real and corner.real + side > width:
            corner = complex(0, corner.imag + row_height)
            row_height = 0
        for id, offset in zip(ids, offsets, strict=True):
            spots[id] = corner + complex(side, side) / 2 + offset
        corner += side
        row_height = max(row_height, side)
    return spots


def _steps_from(start: str, neighbours: Mapping[str, list[str]]) -> dict[str, int]:
    steps = {start: 0}
    waiting = [start]
    for id in waiting:
        for other in neighbours[id]:
            if other not in steps:
                steps[other] = steps[id] + 1
                waiting.append(other)
    return steps


def _relaxed(graph: Graph, start: Spots) -> Spots:
    """Stress majorization: two nodes end about as far apart as the ties between them are many."""
    neighbours = graph.neighbours()
    wanted = {}
    for id in start:
        steps = _steps_from(id, neighbours)
        wanted[id] = {other: _TIE_LENGTH * steps.get(other, 3) ** 0.75 for other in start}
        del wanted[id][id]
    for tie in graph.ties:
        if tie.relation:
            wanted[tie.of][tie.to] = wanted[tie.to][tie.of] = _RELATION_LENGTH
    spots = dict(start)
    for _ in range(_ROUNDS):
        for id, distances in wanted.items():
            total = 0j
            weights = 0.0
            for other, distance in distances.items():
                away = spots[id] - spots[other] or 1
                weight = distance**-2
                total += weight * (spots[other] + away * distance / abs(away))
                weights += weight
            spots[id] = total / weights
    return spots


def _parted(graph: Graph, start: Spots) -> Spots:
    """Pushes apart any two that stand too near, and clears the middle of each relation."""
    spots = dict(start)
    relations = [tie for tie in graph.ties if tie.relation][:_MOST_RELAXED]
    for _ in range(_ROUNDS // 2):
        for tie in relations:
            _push_apart(spots, tie.of, tie.to, _RELATION_LENGTH)
            middle = (spots[tie.of] + spots[tie.to]) / 2
            for id, spot in spots.items():
                spots[id] += _push(spot - middle, 0.85 * GAP) / 2
        for first, second in combinations(spots, 2):
            _push_apart(spots, first, second, 1.1 * GAP)
    return spots


def _push_apart(spots: Spots, first: str, second: str, least: float) -> None:
    push = _push(spots[first] - spots[second], least) / 2
    spots[first] += push
    spots[second] -= push


def _push(away: complex, least: float) -> complex:
    """What must be added to a step to make it so long."""
    if abs(away) >= least:
        return 0
    away = away or 1
    return away * (least / abs(away) - 1)


def _laid_flat(spots: Spots) -> Spots:
    """Turned so that its longest axis is level, and stretched toward the shape of a screen."""
    middle = sum(spots.values()) / len(spots)
    axis = sum((spot - middle) ** 2 for spot in spots.values()) ** 0.5 or 1
    turned = {id: (spot - middle) * abs(axis) / axis for id, spot in spots.items()}
    width = max(abs(spot.real) for spot in turned.values()) + GAP
    height = max(abs(spot.imag) for spot in turned.values()) + GAP
    across = min(_MOST_STRETCH, max(1, _ASPECT * height / width))
    down = min(_MOST_STRETCH, max(1, width / height / _ASPECT))
    return {id: complex(across * spot.real, down * spot.imag) for id, spot in turned.items()}


def _add_newcomers(graph: Graph, spots: Spots) -> None:
    """Each takes the nearest free spot to something that it is tied to."""
    neighbours = graph.neighbours()
    middle = sum(spots.values()) / len(spots)
    taken = defaultdict(list)
    for spot in spots.values():
        taken[_square_of(spot)].append(spot)
    searches: dict[complex, Iterator[complex]] = defaultdict(_rings)
    for id in graph.nodes:
        if id in spots:
            continue
        anchor = next((spots[other] for other in neighbours[id] if other in spots), middle)
        candidates = (anchor + offset for offset in searches[anchor])
        spots[id] = next(spot for spot in candidates if _is_free(spot, taken))
        taken[_square_of(spots[id])].append(spots[id])


def _square_of(spot: complex) -> complex:
    return complex(spot.real // GAP, spot.imag // GAP)


def _is_free(spot: complex, taken: Mapping[complex, list[complex]]) -> bool:
    square = _square_of(spot)
    for across in (-1, 0, 1):
        for down in (-1j, 0, 1j):
            if any(abs(spot - other) < GAP for other in taken.get(square + across + down, ())):
                return False
    return True
