import json
import re
import sys

from frontier_desk.tabletop.messages import Text, render


def _harmless(text: Text) -> str:
    """A name from a file must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", render(text))


def tell(text: Text) -> None:
    print(_harmless(text))


def warn(text: Text) -> None:
    print(_harmless(text).replace("\n", " "), file=sys.stderr)


def tell_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False, indent=2))
