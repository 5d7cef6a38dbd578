"""The stream reads what the `json` module reads, wherever its reads happen to end."""

import io
import json

import pytest

from frontier_desk.exchange import json_stream
from frontier_desk.exchange.json_stream import BadJson, CutShort, JsonStream

DATA = {
    "number": 12345678901234567890123,
    "list": [-1.5e-7, True, None, 'a "]" \\ and 🤠, ' * 3, {"deep": [[], {}]}],
    "empty": [],
    "last": {"a": False},
}


class Trickle(io.StringIO):
    def __init__(self, text, at_once):
        super().__init__(text)
        self.at_once = at_once

    def read(self, size):
        return super().read(self.at_once)


def read(file):
    stream = JsonStream(file)
    found = {}
    for key in stream.walk_object():
        if stream.peek() == "[":
            found[key] = [json.loads(item) for item in stream.walk_array()]
        else:
            found[key] = json.loads(stream.value())
    stream.end()
    return found


@pytest.mark.parametrize("indent", [None, 4])
def test_reads_may_end_anywhere(indent):
    for at_once in range(1, 40):
        assert read(Trickle(json.dumps(DATA, indent=indent), at_once)) == DATA


def test_a_cut_anywhere_is_called_one():
    text = json.dumps(DATA, indent=1)
    for length in range(len(text)):
        with pytest.raises(CutShort):
            read(io.StringIO(text[:length]))


@pytest.mark.parametrize(
    "third_line",
    [
        '"b": [1 2]}',
        '"b": [1,]}',
        '"b": tru}',
        '"b": NaN}',
        '"a": 2}',
        '"b": 2}{}',
        "}",
        '"b": "x\n}',
    ],
)
def test_a_slip_is_found_by_its_line(third_line):
    with pytest.raises(BadJson, match="line 3"):
        read(Trickle('{\n"a": "' + "x" * 50 + '",\n' + third_line, 7))


def test_one_endless_value_is_refused(monkeypatch):
    monkeypatch.setattr(json_stream, "MEGABYTE", 10)
    with pytest.raises(BadJson, match="over 100 MB"):
        read(io.StringIO('{"a": "' + "x" * 5000 + '"}'))
