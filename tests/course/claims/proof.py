"""Finding every number and comparison in a text, and holding each to a value from the board.

A claim pairs a phrase with one value for each such word in it, in order: the number or the move
that the word must be, or for a comparison whether it is true. Lists among the values are spread.
"""

import re

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: value for value, word in enumerate(_COUNTING.split())} | {
    "sixes": 6,
    "twice": 2,
    "half": 0.5,
}
_COMPARING = (
    "ahead behind leads? leader trail\\w* underdog favourite edge even more most fewer less least "
    "better worse worst best only safe safely safer safety higher lower larger smaller bigger "
    "longer further closer stronger weaker rarer rarely nearly never always nothing nobody none "
    "enough"
)
_MOVE = r"(?:bar|\d+)(?:/(?:off|\d+)\*?)+(?:\(\d\))?"
_WORDS = "|".join([*_NUMBERS, *_COMPARING.split(), r"\w{3,}est", r"\w+er(?= than\b)"])
CLAIMING = re.compile(rf"{_MOVE}|\d+|\b(?:{_WORDS})\b", re.IGNORECASE)

FIGURES_OF_SPEECH = (
    "backgammon in five minutes",
    "one long horseshoe",
    "each one",
    "the one on",
    "the one left",
    "the one who",
    "better one",
    "best one",
    "take one off",
    "takes one off",
    "moves one within",
    "move one to",
    "land on one",
    "either one",
    "one point to the next",
    "around one board",
    "one of these",
    "one of your best",
    "edge of the board",
    "even in the middle",
    "even for a stop",
    "even a lost race",
    "any more",
    "no longer",
    "more in the course",
    "safety is not everything",
    "leaves you nothing to work with",
    "you know enough to play",
    "nearly every good move",
    "a few games behind you",
    "far behind, you do not",
)
"""These hold such words, but neither count nor compare anything on a board."""


def _spread(values):
    if not isinstance(values, list | tuple):
        return [values]
    return [each for value in values for each in _spread(value)]


def number_of(word):
    return int(word) if word.isdigit() else _NUMBERS.get(word.lower())


def _agrees(word, value):
    if "/" in word:
        return word == value
    number = number_of(word)
    if number is None:
        return value is True
    return not isinstance(value, bool) and value == number


def is_true(phrase, values):
    words, values = CLAIMING.findall(phrase), _spread(values)
    return len(words) == len(values) and all(map(_agrees, words, values))


def pattern(phrase):
    return re.compile(rf"(?<![\w/]){re.escape(phrase)}(?![\w/])", re.IGNORECASE)


def faults(text, claims, common):
    """The claims that are false or are not in the text, and the words that no claim accounts for.

    The `common` claims need not be in the text.
    """
    found = [f"Not said: {each}" for each in claims if not pattern(each).search(text)]
    found += [f"False: {each} {claims[each]}" for each in claims if not is_true(each, claims[each])]
    proven = [*claims, *(each for each in common if is_true(each, common[each]))]
    spans = [
        range(*said.span())
        for phrase in (*proven, *FIGURES_OF_SPEECH)
        for said in pattern(phrase).finditer(text)
    ]
    for word in CLAIMING.finditer(text):
        if not any(word.start() in span for span in spans):
            around = text[max(word.start() - 25, 0) : word.end() + 25]
            found.append(f"No claim for '{word[0]}' in: {around}")
    return found
