"""The parts of the sheet that change in a fight: Health, Willpower and the derived numbers."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.rules.wounds import DAMAGE
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.character.memory import remembered
from frontier_desk.tabletop.fields import Values, choice, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Ask, Edit, Explain, Roll, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Score,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, say


@remembered
def health_boxes(sheet: Sheet) -> Boxes:
    """The health track, where a click marks a box."""
    track = derived.health_track(sheet)

    def mark(place: int) -> Edit:
        return setting(say("Mark a wound"), wounds=track.cycle(place).wounds)

    return Boxes(say("Health"), list(track.marks), mark, track.wounds.summary)


def _health_line(sheet: Sheet) -> list[Cell]:
    health = derived.health(sheet)
    if sheet.medium == "blank":
        return [Name(health.name), Boxes(health.name, [""] * 11)]
    note: Text = str(health.total)
    if penalty := derived.wound_penalty(sheet):
        note = say("{total}, wounds {penalty}", total=health.total, penalty=penalty)
    return [Name(health.name, Explain(health), note, health), health_boxes(sheet)]


def _willpower_line(sheet: Sheet) -> list[Cell]:
    willpower = derived.willpower(sheet)
    if sheet.medium == "blank":
        return [Name(willpower.name), Boxes(willpower.name, [""] * 10)]

    def mark(spent: int) -> Edit:
        return setting(say("Mark Willpower"), willpower_spent=spent)

    spent = willpower.total - derived.willpower_left(sheet)
    boxes = common_blocks.spent_boxes(willpower.name, spent, willpower.total, mark)
    return [Name(willpower.name, Explain(willpower), str(willpower.total), willpower), boxes]


def tracks(sheet: Sheet) -> Lines:
    """Health and Willpower, each with its boxes."""
    return Lines([_health_line(sheet), _willpower_line(sheet)])


def take_damage() -> Ask:
    """Asks how much of which kind, and marks it with any overflow."""

    def answered(answers: Values) -> Edit:
        (damage,) = [kind for kind in DAMAGE if kind == answers.text("damage")]

        def hurt(sheet: Sheet) -> Sheet:
            return derived.hurt(sheet, damage, answers.number("points"))

        return Edit(say("Take damage"), hurt)

    kinds = {str(kind): name for kind, name in DAMAGE.items()}
    fields = [
        number("points", say("Points"), 1, least=1),
        choice("damage", say("Kind"), kinds, "lethal"),
    ]
    return Ask(say("Take damage"), fields, answered)


def heal_a_box() -> Edit:
    """Clears the rightmost wound."""

    def heal(sheet: Sheet) -> Sheet:
        return sheet.changed(wounds=derived.health_track(sheet).heal().wounds)

    return Edit(say("Heal a box"), heal)


def _buy_back_willpower(sheet: Sheet) -> Sheet:
    if sheet.character.mode == "play":
        price = sheet.options.number("willpower-price")
        sheet = ledger.award(sheet, say("A lost dot of Willpower"), -price)
    return sheet.changed(willpower_lost=sheet.character.willpower_lost - 1)


def _regain_willpower(sheet: Sheet) -> Ask:
    lost = sheet.character.willpower_lost
    spent = min(sheet.character.willpower_spent, derived.willpower(sheet).total)
    ways: dict[str, Text] = {
        "rest": say("A night’s rest: regain one"),
        "vice": say("Vice indulged: regain one"),
        "virtue": say("Virtue fulfilled: regain all"),
        "story": say("The story ends: regain all"),
        "lose": say("Lose a dot for good"),
    }
    if lost:
        price = sheet.options.number("willpower-price")
        ways["buy"] = say("Buy back a lost dot ({price} XP in Play)", price=price)

    def answered(answers: Values) -> Edit:
        match answers.text("way"):
            case "buy":
                return Edit(ways["buy"], _buy_back_willpower)
            case "lose":
                return setting(ways["lose"], willpower_lost=lost + 1)
            case "virtue" | "story":
                return setting(say("Regain Willpower"), willpower_spent=0)
        return setting(say("Regain Willpower"), willpower_spent=max(0, spent - 1))

    return Ask(say("Willpower"), [choice("way", say("What happens"), ways)], answered)


def _buttons(sheet: Sheet) -> Buttons:
    track = derived.health_track(sheet)
    hint: Text = ""
    if time := track.healing_time(quick_healer=sheet.taken("quick-healer") is not None):
        hint = say("By rest alone this takes {time}.", time=time)
    buttons = [
        Button(say("Take damage"), take_damage(), "link"),
        Button(say("Heal a box"), heal_a_box(), "link", hint, enabled=track.wounds.total > 0),
        Button(say("Regain Willpower"), _regain_willpower(sheet), "link"),
    ]
    if track.is_reeling:
        buttons.append(Button(say("Stay conscious"), Roll("stay-conscious"), "link"))
    return Buttons(buttons)


def main_scores(sheet: Sheet) -> list[Score]:
    """Defense, Initiative, Speed and Size."""
    values = [
        derived.defense(sheet),
        derived.initiative(sheet),
        derived.speed(sheet),
        derived.size(sheet),
    ]
    return [common_blocks.score(value) for value in values]


def protection_scores(sheet: Sheet) -> list[Score]:
    """Dodge and the two kinds of armor."""
    values = [derived.dodge(sheet), derived.general_armor(sheet), derived.ballistic_armor(sheet)]
    return [common_blocks.score(value) for value in values]


def condition_section(sheet: Sheet) -> Section:
    """The tracks, with their buttons and the scores on screen, and with a key in print."""
    blocks: list[Block] = [tracks(sheet)]
    if warning := derived.health_track(sheet).warning:
        blocks.append(Remark(warning, "warning"))
    if sheet.medium == "screen":
        blocks += [_buttons(sheet), Scores(main_scores(sheet)), Scores(protection_scores(sheet))]
    else:
        blocks.append(Remark(say("/ bashing, X lethal, * aggravated. Last three: −1, −2, −3.")))
    return Section(say("Condition"), blocks)
