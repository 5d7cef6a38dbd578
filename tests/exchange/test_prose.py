"""Markdown as the GM and the players read it."""

from random import Random

import pytest

from frontier_desk.desk.campaign.links import Links, LinkTarget
from frontier_desk.exchange.prose import tree
from frontier_desk.exchange.prose.parser import parse
from frontier_desk.exchange.prose.passages import passages_in, revealed, without_passages
from frontier_desk.exchange.prose.tree import Span, lines_of, plain_text
from frontier_desk.exchange.prose.writer import as_markdown, escaped

ORLA = LinkTarget("a" * 36, "Orla Pruitt", False, "known")
CRAKE = LinkTarget("b" * 36, "Silas Crake", False, "secret")
PRIEST = LinkTarget("c" * 36, "Jack Dunn", False, "known", cover_name="Father Amos")
MINE = LinkTarget("d" * 36, "Lost Mine", True, "hidden")
LINKS = Links([ORLA, CRAKE, PRIEST, MINE])

SECRETS = [
    "%%MARK%%",
    "%% MARK %%",
    "%%\nMARK\n\n# MARK\n\n- MARK\n%%",
    "%%MARK\n```\nMARK%%",
    "<!-- MARK -->",
    "<!--\nMARK\n\nMARK -->",
    "<!-- MARK <!-- MARK --> MARK -->",
    "<!-- MARK %%MARK%% -->",
    "<details><summary>MARK</summary>MARK</details>",
    "<DETAILS open>\n\nMARK\n\n<details>MARK</details>\n\nMARK\n</Details>",
    "`%%MARK%%`",
    '[words](https://example.org "%%MARK%%")',
    "[words](https://example.org/<!--MARK-->)",
    "![a map %%MARK%%](map.png)",
    "[[Orla Pruitt|the widow %%MARK%%]]",
]
CALLOUTS = [
    "> [!secret]\n> MARK",
    "> [!GM]- MARK\n> MARK\nMARK",
    ">[!Spoiler]+\n>\n> - MARK\n>\n> > MARK\nMARK",
    "> [!note]\n> > [!secret]\n> > MARK\n> MARK",
    "> [!secret]\n> | MARK |\n> |---|\n> | MARK |\nMARK",
    "> [!secret]\n> ```\n> MARK\n> ```\n> MARK",
    "> [!secret]\n> > [!gm] MARK\n>\n> MARK",
    "| a | b |\n|---|---|\n| c | > [!secret] MARK |",
    "%%See[^9]%%\n\n[^9]: MARK\n    MARK",
    '%%[there][far]%%\n\n[far]: https://example.org/MARK "MARK"',
]
ORDINARY = [
    "Plain *words* and **bold**ly ~~struck~~ _ones_.",
    "1\\. Not a list, 50% off, a < b & c",
    "one\ntwo<br>three",
    "- [x] done\n- [ ] not yet",
    "3. third\n4. fourth",
    "| a | b |\n|---|---|\n| `c` | [[Orla Pruitt\\|her]] |",
    "## A heading",
    "***",
    "> Dust hangs.",
    "```\ncode *here*\n  and here\n```",
    "Hey![[Orla Pruitt]] and <https://example.org>, **[[Jack Dunn]]**: *[[Silas Crake|a rider]]*",
    "<gasp> <b>so *very* </b>loud",
]


def for_players(text):
    return plain_text(LINKS.for_players(LINKS.for_storing(text)))


def nested(random, text):
    """The text inside some quotes and lists."""
    for _ in range(random.randrange(3)):
        first, others = random.choice([("> ", "> "), ("- ", "  "), ("1. ", "   ")])
        text = first + text.replace("\n", "\n" + others)
    return text


def mixture(random):
    parts = []
    for _ in range(random.randint(1, 6)):
        secret = random.choice(SECRETS)
        forms = [
            random.choice(ORDINARY),
            random.choice(CALLOUTS),
            secret,
            f"Before {secret} *after*.",
            f"# Title {secret}",
            f"| a | b |\n|---|---|\n| {secret} | c |",
        ]
        parts.append(nested(random, random.choice(forms)))
    parts.append("The end.")
    parts.append(random.choice(["", "%%MARK\n\nMARK", "<!-- MARK\n\nMARK", "<details>\n\nMARK"]))
    return "\n\n".join(parts)


@pytest.mark.parametrize("seed", range(4))
def test_no_mixture_of_secret_passages_reaches_the_players(seed):
    random = Random(seed)
    for _ in range(100):
        text = LINKS.for_storing(mixture(random))
        prose = LINKS.for_players(text)
        written = LINKS.text_for_players(text)
        assert "MARK" not in repr(prose) + written + without_passages(text), text
        assert not passages_in(written), text
        assert plain_text(LINKS.for_players(written)) == plain_text(prose), text
        assert plain_text(LINKS.for_gm(text)).count("MARK") >= ("MARK" in text), text


@pytest.mark.parametrize("secret", SECRETS + CALLOUTS)
def test_what_follows_a_closed_passage_is_seen(secret):
    seen = for_players(f"First.\n\n{secret}\n\nLast.")
    assert seen.startswith("First.")
    assert seen.endswith("Last.")
    assert "MARK" not in seen


@pytest.mark.parametrize("text", ORDINARY)
def test_text_that_is_written_out_again_has_the_same_styles(text):
    prose = LINKS.for_players(text)
    assert LINKS.for_players(as_markdown(prose)) == prose


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("A %%b%% c.", "A c."),
        ("A %% b\n\nc", "A"),
        ("A <!-- b\n\nc", "A"),
        ("A <details>b\n\nc", "A"),
        ("A %%b%% c %%d", "A c"),
        ("A %% never closed\n\nB %% secret %% C", "A"),
        ("A %<!--b-->%c", "A"),
        ("Type `%%` first. %%b%% Then.", "Type `%%` first. Then."),
        ("- a\n- %%b%%\n- c", "- a\n- c"),
        ("- > [!gm] a\n- b", "- b"),
        ("> a\n> > [!gm]\n> > b\n>\n> c", "> a\n>\n> c"),
        ("A\n\n> [!secret] %%b\n\nc%% d\n> e", "A"),
        ("> [!note]\n> a", "> [!note]\n> a"),
    ],
)
def test_what_is_left_of_a_note(text, seen):
    assert without_passages(text) == seen


@pytest.mark.parametrize(
    ("text", "opened"),
    [
        ("A %% b %% c %%d%%", "A b c %%d%%"),
        ("> [!secret]- Title\n> b\nc\n\nd", "Title\nb\nc\n\nd"),
        ("> a\n> > [!gm]\n> > b\n> > c", "> a\n> b\n> c"),
        ("<details><summary>Title</summary>b</details>", "Title\nb"),
        ("<!-- a %%b%% -->", "a %%b%%"),
    ],
)
def test_revealing_opens_one_passage(text, opened):
    assert revealed(text, 0) == opened


def test_the_gm_sees_a_passage_in_its_line_or_in_a_box():
    line, box = parse("[[Orla]] %%lies%%.\n\n> [!secret]\n> **Twice**")
    assert line.spans[2] == Span("lies", secret=0)
    assert box == tree.Secret((tree.Paragraph((Span("Twice", bold=True),)),), 1)


SPELLINGS = [
    ("[[{name}]]", ""),
    ("[[{name}|a rider]]", "a rider"),
    ("| [[{name}\\|a rider]] |\n|---|", "a rider"),
    ("[[People/{name}]]", ""),
    ("[[{name}.md]]", ""),
    ("[[{name}#Early life]]", ""),
    ("[[{name}#Early life|a rider]]", "a rider"),
    ("![[{name}]]", ""),
    ("[a rider]({file}.md)", "a rider"),
    ("[a rider]({name}.md)", "a rider"),
    ('[a rider](<../People/{name}.md#Youth> "{name}")', "a rider"),
    ("[a rider][1]\n\n[1]: {file}.md", "a rider"),
]


def spelt(spelling, name):
    return spelling.format(name=name, file=name.replace(" ", "%20"))


@pytest.mark.parametrize(("spelling", "words"), SPELLINGS)
def test_a_link_survives_a_rename_however_it_is_spelt(spelling, words):
    stored = LINKS.for_storing(spelt(spelling, "Orla Pruitt"))
    assert LINKS.for_editing(stored) == spelt(spelling, "Orla Pruitt")
    renamed = Links([LinkTarget(ORLA.id, "Orla Dade (widow)", False, "known")])
    edited = renamed.for_storing(renamed.for_editing(stored), stored)
    for text in (stored, edited):
        ((span,),) = lines_of(renamed.for_gm(text))
        assert (span.text, span.link.id) == (words or "Orla Dade (widow)", ORLA.id)


@pytest.mark.parametrize(("spelling", "words"), SPELLINGS)
@pytest.mark.parametrize("name", ["Silas Crake", "Lost Mine", "Nobody Yet"])
def test_a_link_that_players_may_not_follow_shows_only_its_other_words(spelling, words, name):
    stored = LINKS.for_storing(spelt(spelling, name))
    for links in (LINKS, Links([])):
        assert plain_text(links.for_players(stored)) == words
        assert name.split()[1] not in repr(links.for_players(stored)) + links.text_for_players(
            stored
        )


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("[[Jack Dunn]]", "Father Amos"),
        ("[[Jack Dunn|Jack]]", "Father Amos"),
        ("[[Jack Dunn|the priest]]", "the priest"),
        ("[Silas Crake](Silas%20Crake.md)", ""),
        ("[Silas Crake]\n\n[Silas Crake]: Silas%20Crake.md", ""),
        ("`[[Silas Crake]]`", ""),
        ('<a href="Silas Crake.md">him</a>', "him"),
    ],
)
def test_a_links_words_do_not_give_a_name_away(text, seen):
    assert for_players(text) == seen
    assert "Jack" not in LINKS.text_for_players(LINKS.for_storing(text))


def test_styles_breaks_and_web_links():
    (paragraph,) = parse("_a_ ~~b~~\nc<br>[d](https://example.org) <img src=/etc/x.png>")
    assert paragraph.spans[0] == Span("a", italic=True)
    assert paragraph.spans[2] == Span("b", struck=True)
    assert tree.words_of(paragraph.spans) == "a b\nc\nd (https://example.org)"


def test_escaped_text_stays_text():
    text = "%%a%% <!-- b --> [!secret] [[c]] *d* <details> &amp;"
    assert for_players(escaped(text)) == text


@pytest.mark.parametrize("piece", ["[", "> ", "*a ", "%%a%% ", "[!gm]", "[a](", "<details>", "|\n"])
def test_a_huge_page_keeps_its_secrets(piece):
    text = "Seen. %%MARK%% [him](Silas%20Crake.md)\n\n" + piece * (400_000 // len(piece))
    seen = for_players(text)
    assert seen.startswith("Seen.")
    assert "MARK" not in seen
    assert "Crake" not in seen
