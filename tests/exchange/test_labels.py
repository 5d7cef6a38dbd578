"""What a note labels as the GM's in words."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontier_desk.exchange.notes.labels import with_labelled_secrets
from frontier_desk.exchange.prose.passages import without_passages


@pytest.mark.parametrize(
    "typed",
    [
        "one\n\n## Secrets\n- HUSH\n\n### Deeper\nHUSH\n\n## two\nthree",
        "one\n\n### **Spoilers:**\nHUSH\n# two\nthree",
        "one\n## two\nthree\n## Next time (don't tell players)\nHUSH %%HUSH%% HUSH --> HUSH",
        "one\n## two\nthree\n## The mine [GM]\nHUSH",
        "one two three\n\n## Marshal’s notes\nHUSH",
        "one\n## Secrets (do not read aloud)\nHUSH\n## two\nthree",
        "one\n\nSecrets\n-------\nHUSH\n\ntwo\n---\nthree",
        "one\n\n**Secrets**\nHUSH\n\nHUSH\n\n**two**\nthree",
        "one (GM: HUSH (HUSH) HUSH) two [Secret: HUSH] three",
        "one\n\n| HUSH | HUSH |\n|---|---|\n| Secret | HUSH |\n\n| two | three |",
        "one\n%%\nGM: HUSH\n%%\nGM: HUSH\n\ntwo three",
        "one %%(GM: HUSH)%% two (GM: HUSH) three",
        "one two three\n## Secrets\n%%HUSH%%\n---\nHUSH",
        "one\nGM: HUSH\nHUSH\n\ntwo three",
        "one\n\n**Secret:** HUSH\n## two\nthree",
        "one\n\nGM notes:\n\n- HUSH\n- HUSH\n\ntwo three",
        "- one\n- Secret: HUSH\n  - HUSH\n- two\n\nthree",
        "> one\n> DM only: HUSH\n>\n> two three",
        "one\n\n%%\n## Secrets\nHUSH\n%%\n\ntwo three",
        "one\n## Secrets\n%%HUSH\n## HUSH\nHUSH%%\n## two\nthree",
    ],
)
def test_a_labelled_part_is_secret_and_the_rest_is_not(typed):
    marked = with_labelled_secrets(typed)
    assert re.findall(r"\w+", without_passages(marked)) == ["one", "two", "three"]
    assert re.findall(r"\w+", marked) == re.findall(r"\w+", typed)


@pytest.mark.parametrize(
    "typed",
    ["## The Secret Valley\nGreen.", "A secret cult.", "## Private Jones", "Secretary: Ames"],
)
def test_the_word_alone_is_no_label(typed):
    assert with_labelled_secrets(typed) == typed


PARTS = ["\n## Secrets\n", "\n## Open\n", "\nGM: ", "\n- Secret: ", "\n\n", "\n> [!gm] ", "\n> "]
PARTS += ["%%", "<!--", "-->", "<details>", "</details>", "`%%` ", "(GM: ", ")"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=10))
def test_labels_never_open_what_was_secret(parts):
    typed = "".join(f"{part}w{number} " for number, part in enumerate(parts))

    def open_words(text):
        return set(re.findall(r"w\d+", without_passages(text)))

    assert open_words(with_labelled_secrets(typed)) <= open_words(typed)
