"""Making a campaign, and changing its name and date."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from frontier_desk.desk import campaigns, cast, samples
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character import Role
from frontier_desk.tabletop.cover import read_cover
from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.fields import Field, Values, choice, words
from frontier_desk.tabletop.messages import Refusal, Text, render, say, tr
from frontier_desk.tabletop.rules import Rules
from frontier_desk.ui.seat import Place, Seat
from frontier_desk.ui.widgets.dialogs import ask


def _questions(seat: Seat, game_id: str) -> list[Field]:
    return [option for option in seat.desk.games[game_id].rulebook.options if option.ask]


def _answered(seat: Seat, campaign: Campaign, answers: Values) -> Campaign:
    rules = Rules(seat.desk.games[campaign.game].rulebook)
    for option in _questions(seat, campaign.game):
        rules = rules.with_option(option.id, answers.given[option.id])
    return campaign.but(amendments=rules.amendments)


def new_campaign(seat: Seat, parent: QWidget) -> None:
    games: dict[str, Text] = {id: read_cover(id).name for id in seat.desk.games}
    usual = seat.campaign.game if seat.campaign_id else next(iter(games))

    def fields(answers: Values) -> Sequence[Field]:
        game = choice("campaign-game", say("Game"), games, usual)
        return [
            words("campaign-name", say("Name")),
            game,
            *_questions(seat, answers.text(game.id) or usual),
        ]

    def finish(answers: Values) -> None:
        blank = campaigns.blank_campaign(
            seat.desk, answers.text("campaign-game"), answers.text("campaign-name").strip()
        )
        campaigns.create(seat.desk, _answered(seat, blank, answers))
        seat.open_campaign(blank.id)

    ask(parent, say("New campaign"), fields, finish, verb=tr("Create"))


def new_character(seat: Seat, campaign: Campaign, role: Role = "pc", form: str = "") -> None:
    seat.go(Place("characters", cast.create(seat.desk, campaign, role, form)))
    seat.naming_asked.emit()


def first_character(seat: Seat, parent: QWidget, game_id: str, form: str = "") -> None:
    """Without a thought for campaigns: the game's own is used, or made."""
    home = campaigns.home_for(seat.desk, game_id)
    questions = _questions(seat, game_id)
    if seat.desk.store.row("campaigns", home.id) or not questions:
        new_character(seat, home, "pc", form)
        return
    ask(
        parent,
        read_cover(game_id).name,
        questions,
        lambda answers: new_character(seat, _answered(seat, home, answers), "pc", form),
        summary=questions[0].summary,
        verb=tr("Create"),
    )


def add_samples(seat: Seat, game_ids: Sequence[str]) -> None:
    seat.open_campaign(samples.add_samples(seat.desk, game_ids)[0].id)


def edit_campaign(seat: Seat, parent: QWidget) -> None:
    campaign = seat.campaign

    def finish(answers: Values) -> None:
        name = answers.text("name").strip() or campaign.name
        if name.casefold() != campaign.name.casefold():
            name = campaigns.free_name(seat.desk, name)
        day = read_date(answers.text("date"))
        campaigns.change(seat.desk, campaign.id, say("Change the campaign"), name=name, date=day)

    fields = [
        words("name", say("Name"), campaign.name),
        words("date", say("Date in the story"), render(long_date(campaign.date))),
    ]
    ask(parent, say("Name and date"), fields, finish)


def choose_campaign(
    seat: Seat, parent: QWidget, title: Text, then: Callable[[Campaign], object]
) -> None:
    """Another campaign of the same game."""
    here = seat.campaign
    others = {
        each.id: each
        for each in seat.desk.campaigns()
        if each.game == here.game and each.id != here.id
    }
    if not others:
        raise Refusal(say("There is no other campaign of this game yet."))
    field = choice("campaign", say("Campaign"), {id: each.name for id, each in others.items()})
    ask(parent, title, [field], lambda answers: then(others[answers.text("campaign")]))
