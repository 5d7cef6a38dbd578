"""The log as the players see it."""

import re
from functools import cached_property, partial

from frontier_desk.desk.desk import Desk
from frontier_desk.desk.players.values import PlayersRoll, PlayersThrow
from frontier_desk.exchange.prose.passages import without_passages
from frontier_desk.tabletop.campaign import LogEntry
from frontier_desk.tabletop.messages import (
    Mention,
    Text,
    english,
    joined,
    parts_of,
    render,
    rewritten,
    tr,
)

_LEFT_OUT = "…"
_NUMBERS_OR_DICE = re.compile(r"[\W\d]*(d\d+[\W\d]*)*|[IV]+")


class RollReader:
    """Turns one campaign's log entries into what players may see of them."""

    def __init__(self, desk: Desk, campaign_id: str) -> None:
        self._cast = desk.roster.of(campaign_id)
        self._visibility = partial(desk.roster.visibility, campaign_id)
        self._amendments = desk.campaign(campaign_id).amendments
        self._private_titles = set(map(english, desk.game(campaign_id).private_rolls))
        for table in self._amendments.tables.values():
            if table.secret:
                self._private_titles.add(english(table.name))

    def roll(self, entry: LogEntry) -> PlayersRoll | None:
        """None for a private roll, one on a secret table, and one that only strangers are in."""
        if entry.private or self._has_secret_title(entry):
            return None
        if entry.about and not any(map(self._is_known, entry.about)):
            return None
        parts = parts_of(joined([entry.who, entry.title, entry.headline, *entry.steps]))
        mentioned = [part.id for part in parts if isinstance(part, Mention)]
        only_heroes = all(map(self._is_hero, [*entry.about, *mentioned]))
        # A roll from version 1 has no mentions, so any of its words may be somebody's old name.
        is_trusted = not entry.about or (only_heroes and bool(mentioned))
        words = partial(self._words, is_trusted=is_trusted)
        who = without_passages(self._name(entry.by)) if entry.who else ""
        # The GM draws cards face down.
        shows_cards = only_heroes or self._is_hero(entry.by)
        throws = []
        for thrown in entry.thrown:
            repeats_the_title = thrown.purpose == entry.title
            throw = PlayersThrow(
                purpose="" if repeats_the_title else words(thrown.purpose),
                dice=thrown.dice,
                cards=thrown.cards if shows_cards else (),
                announced=thrown.announced,
            )
            if throw.dice or throw.cards or throw.announced:
                throws.append(throw)
        title = render(joined([who, words(entry.title)]))
        return PlayersRoll(
            id=entry.id,
            title=tr("A roll") if title == _LEFT_OUT else title,
            headline=words(entry.headline),
            throws=tuple(throws),
            steps=tuple(map(words, entry.steps)) if only_heroes else (),
        )

    def _has_secret_title(self, entry: LogEntry) -> bool:
        for part in parts_of(entry.title):
            if not isinstance(part, Mention) and english(part) in self._private_titles:
                return True
        return False

    def _is_known(self, id: str) -> bool:
        return self._visibility(id) == "known"

    def _is_hero(self, id: str) -> bool:
        return self._is_known(id) and self._cast[id].role == "pc"

    def _name(self, id: str) -> str:
        if id not in self._cast:
            return tr("Someone")
        summary = self._cast[id]
        if self._is_known(id):
            return summary.cover_name or summary.title
        return summary.cover_name or tr("Someone")

    def _words(self, text: Text, *, is_trusted: bool) -> str:
        """Unless the text is trusted, what a person typed must be on the list of public words."""

        def public(part: Mention | Text) -> Text:
            if isinstance(part, Mention):
                return part.renamed(self._name(part.id))
            if english(part) in self._secret_rule_names:
                return _LEFT_OUT
            if is_trusted or not isinstance(part, str):
                return part
            return self._typed(part)

        return without_passages(render(rewritten(text, public)))

    def _typed(self, words: str) -> str:
        if _NUMBERS_OR_DICE.fullmatch(words) or words in self._public_rule_names:
            return words
        if words in self._ids_by_name:
            return self._name(self._ids_by_name[words])
        return _LEFT_OUT

    @cached_property
    def _ids_by_name(self) -> dict[str, str]:
        """A name that two people share stands for nobody."""
        ids: dict[str, str] = {}
        for id, summary in self._cast.items():
            ids[summary.name] = "" if summary.name in ids else id
        return ids

    @cached_property
    def _public_rule_names(self) -> set[str]:
        return self._rule_names(secret=False)

    @cached_property
    def _secret_rule_names(self) -> set[str]:
        return self._rule_names(secret=True) - self._public_rule_names

    def _rule_names(self, *, secret: bool) -> set[str]:
        names: list[Text] = []
        for entry in self._amendments.entries.values():
            if entry.secret == secret:
                names.append(entry.name)
        for table in self._amendments.tables.values():
            if table.secret == secret:
                names.append(table.name)
                for row in table.rows:
                    names.extend([row.name, row.summary])
        return {english(name) for name in names if name}
