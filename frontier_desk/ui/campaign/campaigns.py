"""Making a campaign, and changing its name and date."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from frontier_desk.desk.campaign import campaigns, cast, samples
from frontier_desk.tabletop.campaign import Campaign
from frontier_desk.tabletop.character.character import Role
from frontier_desk.tabletop.clock import read_time, time_of_day
from frontier_desk.tabletop.dates import long_date, read_date
from frontier_desk.tabletop.fields import Field, Values, choice, words
from frontier_desk.tabletop.game_info import read_game_info
from frontier_desk.tabletop.messages import Refusal, Text, render, say, tr
from frontier_desk.tabletop.rules.rulebook import Rules
from frontier_desk.ui.dialogs.dialog import ask
from frontier_desk.ui.session import Route, Session


def _questions(session: Session, game_id: str) -> list[Field]:
    return [option for option in session.desk.games[game_id].rulebook.options if option.ask]


def _answered(session: Session, campaign: Campaign, answers: Values) -> Campaign:
    rules = Rules(session.desk.games[campaign.game].rulebook)
    for option in _questions(session, campaign.game):
        rules = rules.with_option(option.id, answers.given[option.id])
    return campaign.but(amendments=rules.amendments)


def new_campaign(session: Session, parent: QWidget) -> None:
    """Asks for a name, a game and whatever that game needs to know first."""
    games: dict[str, Text] = {id: read_game_info(id).name for id in session.desk.games}
    usual = session.campaign.game if session.campaign_id else next(iter(games))

    def fields(answers: Values) -> Sequence[Field]:
        game = choice("campaign-game", say("Game"), games, usual)
        return [
            words("campaign-name", say("Name")),
            game,
            *_questions(session, answers.text(game.id) or usual),
        ]

    def finish(answers: Values) -> None:
        blank = campaigns.blank_campaign(
            session.desk, answers.text("campaign-game"), answers.text("campaign-name").strip()
        )
        campaigns.create(session.desk, _answered(session, blank, answers))
        session.open_campaign(blank.id)

    ask(parent, say("New campaign"), fields, finish, verb=tr("Create"))


def new_character(session: Session, campaign: Campaign, role: Role = "pc", form: str = "") -> None:
    """Opens a blank sheet, ready for its name."""
    route = Route("characters", cast.create(session.desk, campaign, role, form))
    if session.route != route:  # A library's first character is open already.
        session.go(route)
    session.naming_asked.emit()


def first_character(session: Session, parent: QWidget, game_id: str, form: str = "") -> None:
    """Without a thought for campaigns: the game's own is used, or made."""
    home = campaigns.home_for(session.desk, game_id)
    questions = _questions(session, game_id)
    if session.desk.find_row("campaigns", home.id) or not questions:
        new_character(session, home, "pc", form)
        return

    def finish(answers: Values) -> None:
        new_character(session, _answered(session, home, answers), "pc", form)

    title = read_game_info(game_id).name
    ask(parent, title, questions, finish, summary=questions[0].summary, verb=tr("Create"))


def add_samples(session: Session, game_ids: Sequence[str]) -> None:
    """Adds the games' sample campaigns, and opens the first."""
    job = samples.adding_samples(session.desk, game_ids)
    session.run(say("Sample campaign"), job, lambda added: session.open_campaign(added[0].id))


def edit_campaign(session: Session, parent: QWidget) -> None:
    """Asks for the open campaign's name and date."""
    campaign = session.campaign

    def finish(answers: Values) -> None:
        name = answers.text("name").strip() or campaign.name
        if name.casefold() != campaign.name.casefold():
            name = campaigns.free_name(session.desk, name)
        day = read_date(answers.text("date"))
        changes = {"name": name, "date": day, "minute": read_time(answers.text("time"))}
        campaigns.change(session.desk, campaign.id, say("Change the campaign"), **changes)

    fields = [
        words("name", say("Name"), campaign.name),
        words("date", say("Date in the story"), render(long_date(campaign.date))),
        words("time", say("Time of day"), time_of_day(campaign.minute)),
    ]
    ask(parent, say("Name and date"), fields, finish)


def choose_campaign(
    session: Session, parent: QWidget, title: Text, then: Callable[[Campaign], object]
) -> None:
    """Another campaign of the same game."""
    here = session.campaign
    names = {}
    for campaign in session.desk.campaigns():
        if campaign.game == here.game and campaign.id != here.id:
            names[campaign.id] = campaign.name
    if not names:
        raise Refusal(say("There is no other campaign of this game yet."))

    def finish(answers: Values) -> None:
        then(session.desk.campaign(answers.text("campaign")))

    ask(parent, title, [choice("campaign", say("Campaign"), names)], finish)
