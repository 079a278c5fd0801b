"""This module lists the principles of the cube. The catalogue words them under `principle`."""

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
COUNTERPLAY = "taker-has-counterplay"
WORK_TO_DO = "work-still-to-do"
LAST_CHANCE = "last-chance-to-double"
FEW_MARKET_LOSERS = "few-market-losers"
OWNERSHIP = "cube-ownership"
GAMMON_RISK = "gammon-risk-decides"
GAMMONS_MAKE_THE_DOUBLE = "gammons-make-the-double"
REFERENCE = "reference-position"
TIMING = "timing-decides"
COUNT_SHOTS = "count-the-shots-and-multiply"
CHECKERS_OFF = "checkers-off-after-a-hit"
OWN_FLAWS = "doublers-own-flaws"
NO_COUNTERPLAY = "taker-lacks-counterplay"
AMMUNITION = "ammunition-in-the-zone"
WASTAGE = "adjust-for-wastage"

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
    COUNTERPLAY: "the-cube",
    WORK_TO_DO: "cube-references",
    LAST_CHANCE: "the-cube",
    FEW_MARKET_LOSERS: "the-cube",
    OWNERSHIP: "take-points",
    GAMMON_RISK: "take-points",
    GAMMONS_MAKE_THE_DOUBLE: "take-points",
    REFERENCE: "cube-references",
    TIMING: "timing",
    COUNT_SHOTS: "shots",
    CHECKERS_OFF: "cube-references",
    OWN_FLAWS: "cube-references",
    NO_COUNTERPLAY: "cube-references",
    AMMUNITION: "blitz",
    WASTAGE: "race-doubles",
}
"""This maps each principle's id to the lesson that teaches it."""
