"""Plain, extended and contested rolls, Initiative and degeneration."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from frontier_desk.games.nwod_1875.character import Mortal, Sheet, attributes, skills
from frontier_desk.games.nwod_1875.rules import derived, pools
from frontier_desk.games.nwod_1875.rules.dice import MOST_DICE, Pool
from frontier_desk.games.nwod_1875.rules.pools import Attempt, pool_procedure
from frontier_desk.tabletop.character.scene import Scene
from frontier_desk.tabletop.dice.chance import Chance
from frontier_desk.tabletop.dice.spread import repeat
from frontier_desk.tabletop.dice.total import Total
from frontier_desk.tabletop.fields import Field, Value, Values, choice, flag, number
from frontier_desk.tabletop.jobs import finish
from frontier_desk.tabletop.layout.actions import Choose, Roll
from frontier_desk.tabletop.layout.blocks import Block, Button, Remark, Sum
from frontier_desk.tabletop.messages import Text, joined, say, say_count
from frontier_desk.tabletop.rolls.procedure import Outcome, Procedure
from frontier_desk.tabletop.rules.breakdown import Breakdown, Part

DICE = number("dice", say("Dice"), 5, -MOST_DICE, MOST_DICE)


def _bare_pool(sheet: Sheet, inputs: Values) -> Attempt:
    dice = Breakdown("", (Part(say("Dice"), inputs.number("dice")),))
    return Attempt(say("Dice pool"), dice, pools.again_of(inputs), inputs.flag("rote"))


POOL = replace(
    pool_procedure(
        "pool", say("Dice pool"), lambda sheet, inputs: [DICE, pools.AGAIN, pools.ROTE], _bare_pool
    ),
    needs_character=False,
)


def click_on(trait: str) -> Roll:
    """The first click starts a pool, the second completes it and the third starts another."""

    def merge(present: Values) -> Mapping[str, Value]:
        if present.text("second") or present.text("first") == trait:
            return {"first": trait}
        return {"first": present.text("first"), "second": trait}

    return Roll("traits", {"first": trait}, merge)


def _chosen(inputs: Values) -> list[str]:
    return [trait for trait in (inputs.text("first"), inputs.text("second")) if trait]


def _trait_inputs(sheet: Sheet, inputs: Values) -> list[Field]:
    ratings = [*attributes(sheet.rules), *skills(sheet.rules), sheet.rules.ratings["morality"]]
    if sheet.character.changeling:
        ratings.append(sheet.rules.ratings["wyrd"])
    traits = {rating.id: rating.name for rating in ratings}
    return [
        choice("first", say("Trait"), traits, "wits"),
        choice("second", say("Plus"), {"": say("Click another…"), **traits}),
        *pools.shared_inputs(sheet, [trait for trait in _chosen(inputs) if trait in traits]),
    ]


def _traits(sheet: Sheet, inputs: Values) -> Attempt:
    return pools.attempt(sheet, inputs, _chosen(inputs))


TRAITS = pool_procedure("traits", say("Two traits"), _trait_inputs, _traits)

PROGRESS = (
    number("so-far", say("Successes so far"), 0, 0, 999, place="more"),
    number("rolls", say("Rolls so far"), 0, 0, 999, place="more"),
)


def extended_procedure(
    id: str,
    name: Text,
    inputs: Callable[[Sheet, Values], Sequence[Field]],
    prepare: Callable[[Sheet, Values], Attempt],
    done: Text,
) -> Procedure[Scene[Mortal]]:
    """One roll of an extended action. `inputs` gives its `target`, and may give a `limit`."""
    outcomes = {
        "dramatic-failure": say("Dramatic failure"),
        "out-of-rolls": say("Out of rolls"),
        "under-way": say("Under way"),
        "done": done,
    }

    def run(sheet: Sheet, given: Values, chance: Chance) -> Outcome:
        prepared = prepare(sheet, given)
        result = chance.throw(prepared.pool)
        total, rolls = given.number("so-far") + result.number, given.number("rolls") + 1
        if total >= given.number("target"):
            word = "done"
        elif result.dramatic:
            word = "dramatic-failure"
        else:
            word = "out-of-rolls" if 0 < given.number("limit") <= rolls else "under-way"
        progress = say("{total} of {target}", total=total, target=given.number("target"))
        going_on = word == "under-way"
        return replace(
            prepared.outcome(result, [say("Roll {number}", number=rolls)]),
            word=word,
            onward={"so-far": total * going_on, "rolls": rolls * going_on},
            headline=joined([outcomes[word], progress], ": "),
            values={"successes": result.number, "total": total, "rolls": rolls},
        )

    def preview(sheet: Sheet, given: Values) -> Sequence[Block]:
        prepared = prepare(sheet, given)
        return [*prepared.blocks(), *_outlook(prepared.pool, given)]

    return Procedure(
        id=id,
        name=name,
        run=run,
        outcomes=outcomes,
        inputs=lambda sheet, given: [*inputs(sheet, given), *PROGRESS],
        preview=preview,
        good=("done",),
    )


def _outlook(pool: Pool, inputs: Values) -> list[Block]:
    so_far, target = inputs.number("so-far"), inputs.number("target")
    progress = Remark(
        say_count(
            "{total} of {count} success so far.",
            "{total} of {count} successes so far.",
            target,
            total=so_far,
        )
    )
    rolls = inputs.number("limit") - inputs.number("rolls")
    if rolls <= 0 or pool.is_chance or pool.dice * rolls > 200:
        return [progress]
    totals = finish(repeat(pool.spread(), rolls))
    chance = sum(share for total, share in totals.items() if so_far + total >= target)
    return [progress, Remark(say("{chance} to finish in time.", chance=format(chance, ".1%")))]


EXTENDED = extended_procedure(
    "extended",
    say("Extended roll"),
    lambda sheet, inputs: [
        *_trait_inputs(sheet, inputs),
        number("target", say("Successes needed"), 10, 1, 200),
        number("limit", say("Most rolls"), 0, 0, 50, summary=say("0 for no limit.")),
    ],
    _traits,
    say("Done"),
)

_CONTEST: dict[str, Text] = {"lose": say("Loses"), "tie": say("Tie"), "win": say("Wins")}


def _contest(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    prepared = _traits(sheet, inputs)
    own = chance.throw(prepared.pool)
    other = chance.throw(Pool(inputs.number("opponent")), say("The opponent")).number
    word = "tie" if own.number == other else "win" if own.number > other else "lose"
    score = say("{own} against {other}", own=own.number, other=other)
    return replace(
        prepared.outcome(own),
        word=word,
        headline=joined([_CONTEST[word], score], ": "),
        values={"successes": own.number, "opponent": other},
    )


CONTESTED = Procedure[Scene[Mortal]](
    id="contested",
    name=say("Contested roll"),
    run=_contest,
    outcomes=_CONTEST,
    inputs=lambda sheet, inputs: [
        *_trait_inputs(sheet, inputs),
        DICE.but(id="opponent", name=say("Opponent’s dice")),
    ],
    preview=TRAITS.preview,
    good=("win",),
)

STAY_CONSCIOUS = pool_procedure(
    "stay-conscious",
    say("Stay conscious"),
    lambda sheet, inputs: [pools.MODIFIER],
    lambda sheet, inputs: Attempt(
        say("Stay conscious"),
        Breakdown("", (sheet.rating_part("stamina"),)).plus(
            Part(say("Modifier"), inputs.number("modifier"))
        ),
        reminders=[say("Wound penalties do not apply.")],
    ),
)


def _initiative_bonus(sheet: Sheet, inputs: Values) -> Breakdown:
    bonus = derived.initiative(sheet)
    return bonus.plus(derived.shoot_first(sheet)) if inputs.flag("gun-in-hand") else bonus


def _roll_initiative(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    total = chance.throw(Total("d10")) + _initiative_bonus(sheet, inputs).total
    return Outcome("rolled", str(total), {"initiative": total})


INITIATIVE = Procedure[Scene[Mortal]](
    id="initiative",
    name=say("Initiative"),
    run=_roll_initiative,
    outcomes={"rolled": say("Rolled")},
    inputs=lambda sheet, inputs: (
        [flag("gun-in-hand", say("Gun in hand"))] if derived.shoot_first(sheet).amount else []
    ),
    preview=lambda sheet, inputs: [Sum(_initiative_bonus(sheet, inputs))],
    chart="initiative",
)

_DEGENERATION: dict[str, Text] = {
    "deranged": say("Deranged"),
    "falls": say("Morality falls"),
    "holds": say("Morality holds"),
}


def _sin_inputs(sheet: Sheet, inputs: Values) -> Sequence[Field]:
    sins: dict[str, Text] = {
        row.id: joined([row.values.text("level"), row.name])
        for row in sheet.rules.tables["sins"].rows
    }
    hint = say("Acting on one’s Virtue may earn a die.")
    return [
        choice("sin", say("Sin"), sins, str(sheet.rating("morality"))),
        pools.MODIFIER.but(summary=hint),
    ]


def _conscience(sheet: Sheet, inputs: Values) -> Attempt | None:
    """None if the character is already past caring about such a sin."""
    table = sheet.rules.tables["sins"]
    sin = table.row(inputs.text("sin"))
    if sin.values.number("level") > sheet.rating("morality"):
        return None
    dice = Breakdown("", (Part(sin.name, sin.values.number("dice"), table.origin),))
    return Attempt(sin.name, dice.plus(Part(say("Modifier"), inputs.number("modifier"))))


_PAST_CARING = say("That sin is above this Morality: no roll is needed.")


def _preview_sin(sheet: Sheet, inputs: Values) -> Sequence[Block]:
    conscience = _conscience(sheet, inputs)
    return conscience.blocks() if conscience else [Remark(_PAST_CARING)]


def _degenerate(sheet: Sheet, inputs: Values, chance: Chance) -> Outcome:
    morality = sheet.rating("morality")
    conscience = _conscience(sheet, inputs)
    if conscience is None or chance.throw(conscience.pool, say("Degeneration")).number:
        steps = [] if conscience else [_PAST_CARING]
        return Outcome("holds", _DEGENERATION["holds"], {"morality": morality}, steps)
    lower = morality - 1
    word = "falls" if chance.throw(Pool(lower), say("The new Morality")).number else "deranged"
    return Outcome(
        word,
        _DEGENERATION[word],
        {"morality": lower},
        [say("Morality is now {level}.", level=lower)],
        lambda sheet: sheet.with_character(sheet.character.rated("morality", lower)),
        [Button(say("Choose a derangement"), Choose("derangement"))] if word == "deranged" else [],
    )


DEGENERATION = Procedure[Scene[Mortal]](
    id="degeneration",
    name=say("Degeneration"),
    run=_degenerate,
    outcomes=_DEGENERATION,
    inputs=_sin_inputs,
    preview=_preview_sin,
    good=("holds",),
)
