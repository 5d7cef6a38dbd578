"""Nested data as flat keys, within limits."""

from typing import Any

from frontier_desk.tabletop.messages import Refusal, say

MOST_MEGABYTES = 10
MOST_VALUES = 50_000
MOST_LEVELS = 40
MOST_LETTERS = 500_000
_LONGEST_KEY = 120


def too_intricate(name: str) -> Refusal:
    message = say(
        "{name} holds over {values} values, or nests them over {levels} deep.",
        name=name,
        values=f"{MOST_VALUES:,}",
        levels=MOST_LEVELS,
    )
    return Refusal(message)


def check_length(name: str, value: object) -> None:
    if isinstance(value, str | list) and len(value) > MOST_LETTERS:
        message = say("{name} holds a text of over {most} letters.")
        raise Refusal(message.but(arguments={"name": name, "most": f"{MOST_LETTERS:,}"}))


def flattened(name: str, tree: dict[str, Any]) -> dict[str, str]:
    """`{"a": [{"b": 1}]}` gives `a.0.b`. A list of plain values becomes one, with commas."""
    flat: dict[str, str] = {}

    def add(key: str, value: Any, level: int) -> None:
        if level > MOST_LEVELS or len(flat) > MOST_VALUES:
            raise too_intricate(name)
        if isinstance(value, list) and any(isinstance(each, dict | list) for each in value):
            value = dict(enumerate(value))
        if not isinstance(value, dict):
            check_length(name, value)
            flat[key.removeprefix(".")] = as_text(value)
            return
        for inner_key, inner in value.items():
            add(f"{key}.{as_text(inner_key)[:_LONGEST_KEY]}", inner, level + 1)

    add("", tree, 0)
    return flat


def as_text(value: Any) -> str:
    """With plain line ends, and without the half characters that JSON can spell."""
    if value is None:
        return ""
    if isinstance(value, list):
        return ", ".join(filter(None, map(as_text, value)))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = str(value).replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    return text.encode(errors="replace").decode()
