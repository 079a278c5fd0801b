"""The principles of the cube. Their words are under `principle` in the catalogue."""

from collections.abc import Mapping

RACE_LEAD = "race-lead"
COUNT_ROLLS = "count-rolls"
EDGE_IS_NOT_ENOUGH = "an-edge-is-not-enough"
MARKET_LOSERS = "double-on-threats"
RACE_POSITION_THREATS = "race-position-threats"
ATTACK = "attacks-win-gammons"
TRAPPED = "trapped-checkers"
AGAINST_AN_ANCHOR = "cube-against-an-anchor"
ONE_IN_FOUR = "one-win-in-four"
TOO_GOOD = "too-good-to-double"
MATCH_SCORE = "cube-at-the-score"
NOTHING_TO_LOSE = "nothing-to-lose"

CUBE_PRINCIPLES: Mapping[str, str] = {
    RACE_LEAD: "the-cube",
    COUNT_ROLLS: "the-cube",
    EDGE_IS_NOT_ENOUGH: "the-cube",
    MARKET_LOSERS: "the-cube",
    RACE_POSITION_THREATS: "the-cube",
    ATTACK: "the-cube",
    TRAPPED: "the-cube",
    AGAINST_AN_ANCHOR: "the-cube",
    ONE_IN_FOUR: "the-cube",
    TOO_GOOD: "the-cube",
    MATCH_SCORE: "matches",
    NOTHING_TO_LOSE: "matches",
}
"""Each principle's id, with the lesson that teaches it."""
