"""Telegrams and letters."""

from frontier_desk.tabletop.messages import say, tr
from frontier_desk.tabletop.props.prop import Prop


class Telegram(Prop, frozen=True, tag="telegram"):
    """A message typed in capitals on the company's form."""

    kind_name = say("Telegram")

    company: str = ""
    sent_from: str = ""
    to: str = ""
    date: str = ""
    message: str = ""
    signed: str = ""

    @classmethod
    def started(cls, today: str) -> "Telegram":
        return cls(company=tr("Territorial Telegraph Co."), date=today)

    def title(self) -> str:
        if self.to:
            return tr("Telegram to {name}", name=self.to)
        return super().title()

    def words(self) -> list[str]:
        words = [self.company]
        if self.sent_from:
            words.append(tr("From {sender}", sender=self.sent_from))
        if self.to:
            words.append(tr("To {name}", name=self.to))
        return list(filter(None, [*words, self.date, self.message, self.signed]))


class Letter(Prop, frozen=True, tag="letter"):
    """Written by hand, under a printed letterhead if it has one."""

    kind_name = say("Letter ‹by post›")

    letterhead: str = ""
    place: str = ""
    date: str = ""
    greeting: str = ""
    body: str = ""
    closing: str = ""
    signed: str = ""
    postscript: str = ""

    @classmethod
    def started(cls, today: str) -> "Letter":
        return cls(date=today, closing=tr("Yours truly,"))

    def title(self) -> str:
        if self.signed:
            return tr("Letter from {name}", name=self.signed)
        return super().title()

    def words(self) -> list[str]:
        head = [self.letterhead, self.place, self.date, self.greeting]
        foot = [self.closing, self.signed, self.postscript]
        return list(filter(None, [*head, self.body, *foot]))
