"""One text from two that were typed at the same time."""

from difflib import SequenceMatcher

from frontier_desk.exchange.prose.passages import (
    content_of,
    made_secret,
    passages_in,
    without_passages,
)
from frontier_desk.tabletop.messages import with_lines


def merged_text(base: str, mine: str, theirs: str) -> str:
    """Takes each side's changes to `base`. Where both changed a line, mine comes first."""
    base_lines = base.split("\n")
    my_lines = mine.split("\n")
    their_lines = theirs.split("\n")
    in_mine = kept_lines(base_lines, my_lines)
    in_theirs = kept_lines(base_lines, their_lines)
    untouched = [(n, in_mine[n], in_theirs[n]) for n in in_mine if n in in_theirs]
    ends = len(base_lines), len(my_lines), len(their_lines)
    lines: list[str] = []
    base_from = my_from = their_from = 0
    for base_to, my_to, their_to in [*untouched, ends]:
        old = base_lines[base_from:base_to]
        lines += _either_or_both(old, my_lines[my_from:my_to], their_lines[their_from:their_to])
        lines += base_lines[base_to : base_to + 1]
        base_from = base_to + 1
        my_from = my_to + 1
        their_from = their_to + 1
    return "\n".join(lines)


def with_passages_of(mine: str, theirs: str) -> str:
    """Their text, with the secret passages of mine that it lacks: in place, or else at its end."""
    missing = _passages(mine, but_for=theirs)
    if not missing:
        return theirs
    public = without_passages(mine)
    if theirs.rstrip() == public:
        return mine
    in_place = merged_text(public, mine, theirs)
    shows_theirs = without_passages(in_place).rstrip() == without_passages(theirs).rstrip()
    if shows_theirs and not _passages(mine, but_for=in_place) + _passages(theirs, but_for=in_place):
        return in_place
    gap = "\n" if "\n" in mine + theirs else " "
    return gap.join([theirs, *missing]).lstrip()


def both_texts(mine: str, theirs: str) -> str:
    """Mine, then the lines and the secret passages that only theirs has."""
    public = without_passages(mine)
    new_lines = with_lines(public, without_passages(theirs)).removeprefix(public)
    if new_lines and public != mine:
        new_lines = "\n\n" + new_lines.lstrip("\n")  # Or a callout at the end would swallow them.
    return "\n".join([mine + new_lines, *_passages(theirs, but_for=mine)])


def _passages(text: str, but_for: str) -> list[str]:
    """Each passage that the other text lacks, written so that it can stand anywhere."""
    known = {made_secret(content_of(but_for, each)) for each in passages_in(but_for)}
    found = [made_secret(content_of(text, each)) for each in passages_in(text)]
    return [each for each in found if each not in known]


def kept_lines(old: list[str], new: list[str]) -> dict[int, int]:
    """For each line of `old` that is still in `new`, its place there."""
    blocks = SequenceMatcher(None, old, new).get_matching_blocks()
    return {block.a + n: block.b + n for block in blocks for n in range(block.size)}


def _either_or_both(old: list[str], mine: list[str], theirs: list[str]) -> list[str]:
    if mine == old:
        return theirs
    if theirs == old:
        return mine
    still_wanted = [line for line in mine if line not in old or line in theirs]
    return still_wanted + [line for line in theirs if line not in old and line not in mine]
