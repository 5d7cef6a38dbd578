"""The parts of the sheet that change in a fight: Health, Willpower and the derived numbers."""

from frontier_desk.games.nwod_1875.character import Sheet
from frontier_desk.games.nwod_1875.rules import derived
from frontier_desk.games.nwod_1875.rules import wounds as health
from frontier_desk.tabletop.character import ledger
from frontier_desk.tabletop.fields import Values, choice, number
from frontier_desk.tabletop.layout import common_blocks
from frontier_desk.tabletop.layout.actions import Action, Ask, Edit, Explain, Roll, setting
from frontier_desk.tabletop.layout.blocks import (
    Block,
    Boxes,
    Button,
    Buttons,
    Cell,
    Lines,
    Name,
    Remark,
    Scores,
    Section,
)
from frontier_desk.tabletop.messages import Text, say


def health_boxes(sheet: Sheet) -> Boxes:
    total, wounds = derived.health(sheet).total, sheet.character.wounds

    def mark(place: int) -> Edit:
        return setting(say("Mark a wound"), wounds=health.cycle(wounds, total, place))

    return Boxes(say("Health"), health.marks(wounds, total), mark, wounds.summary)


def _health_line(sheet: Sheet) -> list[Cell]:
    total = derived.health(sheet)
    penalty = sum(part.amount for part in derived.wound_parts(sheet))
    note: Text = say("{total}, wounds {penalty}", total=total.total, penalty=penalty)
    if not penalty:
        note = str(total.total)
    if sheet.medium == "blank":
        return [Name(total.name), Boxes(total.name, [""] * 11)]
    return [Name(total.name, Explain(total), note, total), health_boxes(sheet)]


def _willpower_line(sheet: Sheet) -> list[Cell]:
    total = derived.willpower(sheet)
    if sheet.medium == "blank":
        return [Name(total.name), Boxes(total.name, [""] * 10)]
    boxes = common_blocks.spent_boxes(
        total.name,
        total.total - derived.willpower_left(sheet),
        total.total,
        lambda spent: setting(say("Mark Willpower"), willpower_spent=spent),
    )
    return [Name(total.name, Explain(total), str(total.total), total), boxes]


def take_damage() -> Ask:
    def apply(answers: Values) -> Action:
        damage = next(kind for kind in health.DAMAGE if kind == answers.text("damage"))
        points = answers.number("points")
        return Edit(say("Take damage"), lambda sheet: derived.hurt(sheet, damage, points))

    kinds: dict[str, Text] = {str(kind): name for kind, name in health.DAMAGE.items()}
    fields = [number("points", say("Points"), 1, 1), choice("damage", say("Kind"), kinds, "lethal")]
    return Ask(say("Take damage"), fields, apply)


def heal_a_box(sheet: Sheet) -> Edit:
    wounds = health.heal(sheet.character.wounds, derived.health(sheet).total)
    return setting(say("Heal a box"), wounds=wounds)


def _buy_back_willpower(sheet: Sheet) -> Sheet:
    if sheet.character.mode == "play":
        price = sheet.options.number("willpower-price")
        sheet = ledger.award(sheet, say("A lost dot of Willpower"), -price)
    return sheet.changed(willpower_lost=sheet.character.willpower_lost - 1)


def _regain_willpower(sheet: Sheet) -> Ask:
    character = sheet.character
    spent = min(character.willpower_spent, derived.willpower(sheet).total)
    one, everything = max(0, spent - 1), 0
    ways: dict[str, tuple[Text, Action]] = {
        id: (name, setting(say("Regain Willpower"), willpower_spent=left))
        for id, name, left in (
            ("rest", say("A night’s rest: regain one"), one),
            ("vice", say("Vice indulged: regain one"), one),
            ("virtue", say("Virtue fulfilled: regain all"), everything),
            ("story", say("The story ends: regain all"), everything),
        )
    }
    lose = say("Lose a dot for good")
    ways["lose"] = (lose, setting(lose, willpower_lost=character.willpower_lost + 1))
    if character.willpower_lost:
        price = sheet.options.number("willpower-price")
        buy = say("Buy back a lost dot ({price} XP in Play)", price=price)
        ways["buy"] = (buy, Edit(buy, _buy_back_willpower))
    field = choice("way", say("What happens"), {id: name for id, (name, _) in ways.items()})
    return Ask(say("Willpower"), [field], lambda answers: ways[answers.text("way")][1])


def _buttons(sheet: Sheet) -> Buttons:
    total, wounds = derived.health(sheet).total, sheet.character.wounds
    time = health.healing_time(wounds, total, quick=sheet.taken("quick-healer") is not None)

    takes = say("By rest alone this takes {time}.", time=time) if time else ""
    buttons = [
        Button(say("Take damage"), take_damage(), "link"),
        Button(say("Heal a box"), heal_a_box(sheet), "link", takes, enabled=bool(wounds.total)),
        Button(say("Regain Willpower"), _regain_willpower(sheet), "link"),
    ]
    if health.marks(wounds, total)[-1] == "/":
        buttons.append(Button(say("Stay conscious"), Roll("stay-conscious"), "link"))
    return Buttons(buttons)


def scores(sheet: Sheet) -> list[Scores]:
    first = [derived.defense, derived.initiative, derived.speed, derived.size]
    second = [derived.dodge(sheet), derived.armor(sheet), derived.armor(sheet, ballistic=True)]
    return [
        Scores([common_blocks.score(rule(sheet)) for rule in first]),
        Scores([common_blocks.score(each) for each in second]),
    ]


def tracks(sheet: Sheet) -> Lines:
    return Lines([_health_line(sheet), _willpower_line(sheet)])


def condition(sheet: Sheet) -> Section:
    blocks: list[Block] = [tracks(sheet)]
    if plight := health.plight(sheet.character.wounds, derived.health(sheet).total):
        blocks.append(Remark(plight, "warning"))
    if sheet.medium == "screen":
        blocks += [_buttons(sheet), *scores(sheet)]
    else:
        blocks.append(Remark(say("/ bashing, X lethal, * aggravated. Last three: −1, −2, −3.")))
    return Section(say("Condition"), blocks)
