"""One text from two that were typed at the same time."""

from difflib import SequenceMatcher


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
