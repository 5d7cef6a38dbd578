"""The wanted poster."""

from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.money import Bounty, bounty_text
from frontier_desk.tabletop.props.prop import Prop


class Poster(Prop, frozen=True, tag="poster"):
    """Whom it is about is pinned to its page, since the name on it may be a false one."""

    kind_name = say("Wanted poster")

    heading: str = ""
    terms: str = ""
    portrait: str = ""
    """The hash of a square picture."""
    emblem: str = ""
    """Stands in for the portrait."""
    name: str = ""
    alias: str = ""
    crime: str = ""
    description: str = ""
    reward: Bounty = 0
    reward_in_words: str = ""
    """Printed in place of the dollars."""
    issuer: str = ""
    date: str = ""

    @classmethod
    def started(cls, today: str) -> "Poster":
        return cls(heading=tr("Wanted"), terms=tr("Dead or alive"), emblem="bandit", date=today)

    def title(self) -> str:
        if self.heading and self.name:
            return f"{self.heading}: {self.name}"
        return self.name or super().title()

    @property
    def alias_line(self) -> str:
        """Such as: alias “the Deacon”."""
        alias = self.alias.strip(' "“”')
        return alias and tr("alias “{alias}”", alias=alias)

    @property
    def crime_line(self) -> str:
        """It begins with "For", whether or not that was typed."""
        crime = self.crime.strip()
        line = tr("For {crime}", crime=crime)
        lead = line.removesuffix(crime)
        if crime.casefold().startswith(lead.casefold()):
            return lead + crime[len(lead) :]
        return crime and line

    @property
    def reward_line(self) -> str:
        """Without a reward, it has room to write one in."""
        amount = self.reward_in_words.strip() or bounty_text(self.reward) or "$______"
        return tr("{amount} reward", amount=amount)

    @property
    def foot_line(self) -> str:
        """The issuer and the date."""
        issuer = self.issuer.strip() and tr("Apply to {issuer}", issuer=self.issuer)
        return " · ".join(filter(None, [issuer, self.date.strip()]))

    def words(self) -> list[str]:
        who = [self.heading, self.terms, self.name, self.alias_line]
        why = [self.crime_line, self.description, self.reward_line, self.foot_line]
        return list(filter(None, [*who, *why]))
