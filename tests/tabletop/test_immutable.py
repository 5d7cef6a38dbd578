"""`immutable` stands in for a frozen dataclass."""

from dataclasses import field, replace

from frontier_desk.tabletop.immutable import immutable


@immutable
class Gun:
    name: str
    fire: object = field(default=None, compare=False, repr=False)


@immutable(kw_only=True)
class Rifle(Gun):
    ranges: list = field(default_factory=list, hash=False)


@immutable(eq=False)
class Horse:
    name: str


def test_values_are_equal_by_their_class_and_their_compared_fields():
    assert Gun("Colt", print) == Gun("Colt")
    assert Gun("Colt") != Gun("Derringer")
    assert Gun("Henry") != Rifle("Henry")
    assert Rifle("Henry", ranges=[100]) != Rifle("Henry")
    assert Horse("Buck") != Horse("Buck")


def test_equal_values_are_one_key_even_with_a_field_that_has_no_hash():
    assert len({Rifle("Henry", ranges=[100]), Rifle("Henry", print, ranges=[100])}) == 1


def test_a_changed_copy_is_written_out_with_its_fields():
    assert repr(replace(Rifle("Henry"), ranges=[100])) == "Rifle(name='Henry', ranges=[100])"
