"""Writes resources/rules/deadlands/hands.json: how many draws make each best poker hand.

`ways[wild][plain]` lists, from nothing up to a royal flush, the number of ways to draw so many
of the 52 plain cards that, with so many wild cards, that hand is the best. The counts are exact.

Nothing is enumerated. The deck is walked rank by rank, and draws that look alike so far are
merged. Counts for all sizes of draw travel together, as the digits of one large integer.
"""

import json
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import pairwise, product
from pathlib import Path
from typing import Any

TARGET = Path(__file__).parent.parent / "resources" / "rules" / "deadlands" / "hands.json"
CARD = 1 << 64
"""Multiplying by this moves a count to the next larger draw."""
ACE = 14
RANKS = (ACE, *range(2, ACE))
NOTHING, ACE_HIGH, PAIR, JACKS, TWO_PAIRS, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR = range(10)

Suits = tuple[int, ...]
Run = tuple[int, tuple[int, ...]]
"""Whether the ace is held, and which of the last four ranks are, latest first."""
NO_RUN: Run = (0, ())


def walk(start: Hashable, step: Callable[[Any, int, Suits], Any], suits: int = 4) -> Counter[Any]:
    """The ways to reach each state. `step` gives None for a draw that is not to be counted."""
    states = Counter({start: 1})
    for rank in RANKS:
        following: Counter[Any] = Counter()
        for state, ways in states.items():
            for held in product((0, 1), repeat=suits):
                if (after := step(state, rank, held)) is not None:
                    following[after] += ways * CARD ** sum(held)
        states = following
    return states


def extend(run: Run, rank: int, held: int, wild: int) -> Run | None:
    """The run after one more rank, or None once it makes five in a row."""
    ace, recent = run
    ace = held if rank == ACE else ace
    five = (held, *recent)
    if sum(five) + wild >= 5 or (rank == ACE - 1 and ace + sum(five[:4]) + wild >= 5):
        return None
    recent = five[:4]
    while recent and (recent.count(0) > wild or not recent[-1]):
        recent = recent[:-1]
    return ace, recent


def largest_sets(sets: tuple[int, int], size: int) -> tuple[int, int]:
    first, second, _ = sorted((*sets, size), reverse=True)
    return first, second


def by_sets(sets: tuple[int, int], wild: int) -> int:
    first, second = sets[0] + wild, sets[1]
    if first >= 4:
        return FOUR
    if first == 3:
        return FULL_HOUSE if second >= 2 else THREE
    if first == 2:
        return TWO_PAIRS if second == 2 else PAIR
    return NOTHING


def below_royal_flush(wild: int) -> int:
    def step(high: int, rank: int, held: Suits) -> int | None:
        high += held[0] * (rank >= 10)
        return None if high + wild >= 5 else high

    return walk(0, step, suits=1).total() ** 4


def below_straight_flush(wild: int) -> int:
    return walk(NO_RUN, lambda run, rank, held: extend(run, rank, held[0], wild), 1).total() ** 4


def up_to_flush_and_full_house(wild: int) -> tuple[int, int]:
    def step(state: Any, rank: int, held: Suits) -> Any:
        sets = largest_sets(state[0], sum(held))
        runs = [extend(run, rank, one, wild) for run, one in zip(state[1], held, strict=True)]
        if by_sets(sets, wild) == FOUR or None in runs:
            return None
        return sets, tuple(sorted(filter(None, runs)))

    states = walk(((0, 0), (NO_RUN,) * 4), step)
    houses = sum(ways for (sets, _), ways in states.items() if by_sets(sets, wild) == FULL_HOUSE)
    return states.total() - houses, states.total()


def below_flush(wild: int) -> Counter[int]:
    """The ways to make each hand up to a straight."""

    def step(state: Any, rank: int, held: Suits) -> Any:
        sets, suits, run, high = state
        sets = largest_sets(sets, sum(held))
        suits = tuple(sorted(map(sum, zip(suits, held, strict=True))))
        if by_sets(sets, wild) >= FULL_HOUSE or suits[-1] + wild >= 5:
            return None
        if rank >= 11 and sum(held) + wild >= 2:
            high = JACKS
        elif rank == ACE and sum(held) + wild:
            high = ACE_HIGH
        return sets, suits, run and extend(run, rank, max(held), wild), high

    hands: Counter[int] = Counter()
    for (sets, _, run, high), ways in walk(((0, 0), (0,) * 4, NO_RUN, NOTHING), step).items():
        hands[max(by_sets(sets, wild), high, NOTHING if run else STRAIGHT)] += ways
    return hands


def count(wild: int) -> list[list[int]]:
    low = below_flush(wild)
    at_most = [
        low.total(),
        *up_to_flush_and_full_house(wild),
        below_straight_flush(wild),
        below_royal_flush(wild),
        (1 + CARD) ** 52,
    ]
    hands = [low[hand] for hand in range(FLUSH)] + [
        upper - lower for lower, upper in pairwise(at_most)
    ]
    return [[ways // CARD**plain % CARD for ways in hands] for plain in range(53)]


def main() -> None:
    tables = (",\n".join(f"  {json.dumps(row)}" for row in count(wild)) for wild in range(3))
    TARGET.write_text("[[\n" + "\n], [\n".join(tables) + "\n]]\n", "utf-8")


if __name__ == "__main__":
    main()
