from goldpoint.rules.position import BAR, OFF
from goldpoint.words.phrases import all_dice, counted, few_places, listed, ordinal, place, quantity


def test_lists_have_no_comma_before_the_last_item():
    assert [listed("abc"[:length]) for length in (1, 2, 3)] == ["a", "a and b", "a, b and c"]
    assert listed((6, 5, 4), "or") == "6, 5 or 4"


def test_only_one_is_singular():
    amounts = [quantity(number, "roll") for number in (0, 1.0, 1, 1.5, 1200)]
    assert amounts == ["0 rolls", "1 roll", "1 roll", "1.5 rolls", "1200 rolls"]
    assert [counted(number, "pip") for number in (0, 1, 12)] == ["no pips", "one pip", "12 pips"]


def test_small_ordinals_are_spelled():
    found = " ".join(map(ordinal, (1, 3, 9, 10, 11, 12, 21, 22, 23)))
    assert found == "first third ninth 10th 11th 12th 21st 22nd 23rd"


def test_places_and_dice():
    assert list(map(place, (BAR, 8, OFF))) == ["the bar", "the 8 point", "the tray"]
    assert few_places((BAR, 13, 8)) == "the bar and the 13 and 8 points"
    assert few_places(range(7, 13)) == "six others"
    assert [all_dice((6, 5)), all_dice((4, 4, 4))] == ["a 6 and a 5", "three 4s"]
