"""What the coach says to a beginner, and when it starts to say more."""

import re
from io import BytesIO
from random import Random

import pytest
from markupsafe import Markup

from goldpoint.coach.grading.grades import Grade
from goldpoint.course.glossary import find_terms
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.opponents.computer import choose_play
from goldpoint.opponents.levels import GENTLEST, LEVELS
from goldpoint.rules.game import Phase
from goldpoint.rules.position import START, Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.options import NewMatch
from goldpoint.web.play.cards import advice_card
from goldpoint.words.sources import templates
from harness.boards import board
from harness.games import Sitting
from harness.matches import typed
from harness.site import sit_down

pytestmark = pytest.mark.beginner

BLUNDER, BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]
RULES = {name for name, lesson in lessons().items() if lesson.part is Part.RULES}
BOOK_PURPOSES = tuple(text for key, text in templates().items() if key.startswith("book_purpose."))
OTHER_JARGON = re.compile(
    "blunder|inaccura|equit|contact|mid-point|race|ammunition|crossover|direct|loose|spare|plan",
    re.IGNORECASE,
)


def cards_of(sitting, judged=-1):
    return [advice_card(each.verdict) for each in sitting.news(judged) if each.verdict]


def played(services, moves, roll="31", position=START):
    sitting = sit_down(services, position, roll)
    sitting.move(moves)
    return sitting, cards_of(sitting)[-1]


def untaught(text):
    late = [term.id for _, term in find_terms(text) if term.lesson not in RULES]
    return late + OTHER_JARGON.findall(text)


def whole_game(services, evaluator, chance):
    """Yield the cards of someone who plays as the gentlest level does, with a hint now and then."""
    sitting, judged = Sitting(services, services.matches.start(PERSONAL, NewMatch())), -1
    while True:
        for card in cards_of(sitting, judged):
            judged = card.seq
            yield card
        viewed = sitting.viewed
        now = viewed.game.record.game
        if viewed.game.is_finished:
            return
        if viewed.paused_turn:
            sitting.play_on()
        elif now.phase is Phase.MOVE:
            if chance.random() < 0.1:
                yield advice_card(sitting.hint())
            play = choose_play(now.position, now.roll, LEVELS[GENTLEST], evaluator, chance)
            sitting.move((step.origin, step.die) for step in play.steps)
        else:
            sitting.roll()


@pytest.mark.full
def test_twenty_games_use_only_the_words_of_the_rules_and_each_can_be_tapped(services, evaluator):
    chance = Random(0)
    cards = [card for _ in range(20) for card in whole_game(services, evaluator, chance)]
    with_reasons = [card for card in cards if 'class="reason simple"' in card.html]
    assert len(with_reasons) > 100
    for card in cards:
        words = Markup(card.html).striptags()
        # The book's purposes bring in a few later terms, such as "builder".
        assert untaught(words) == [] or words.endswith(BOOK_PURPOSES), words
        for _, term in find_terms(words):
            assert f'popovertarget="term-{term.id}"' in card.html, words
        assert words.count(".") <= 1, words
        assert card.kind != "verdict" or not card.is_error, words


def test_no_sentence_for_a_beginner_has_a_later_term_or_a_second_sentence():
    simple = [text for key, text in templates().items() if re.match(r"simpl(e|y|e_cube)\.", key)]
    assert len(simple) > 40
    for words in (re.sub("{.*?}", "", text) for text in simple):
        assert (untaught(words), words.count(".")) == ([], 1), words


def test_a_blunder_is_shown_on_its_own_board_while_the_computer_waits(services):
    sitting, card = played(services, BLUNDER)
    assert (card.kind, card.advised) == ("nudge", "best")
    assert [(step.origin, step.die) for step in card.pictures["best"].steps] == BEST
    assert "The better play has your 5 point blocked" in card.spoken
    assert len(sitting.settled().game.record.turns) == 1
    assert len(sitting.let_computer_play().turns) == 2


def test_a_small_error_gets_no_card_and_no_pause(services):
    sitting, card = played(services, [(24, 4), (8, 3)], "43")
    assert sitting.game.verdicts[card.seq].grade in (Grade.INACCURACY, Grade.MISTAKE)
    assert (card.html, len(sitting.record.turns)) == ("", 2)


def test_with_pauses_off_a_blunder_still_gets_its_sentence(services):
    services.learners.change_settings(PERSONAL, {"pause": "never"})
    _, card = played(services, BLUNDER)
    assert (card.kind, card.is_error) == ("verdict", True)


def test_a_blunder_is_not_let_by_after_a_hint(services):
    sitting = sit_down(services, START, "31")
    sitting.hint()
    sitting.move(BLUNDER)
    assert cards_of(sitting)[-1].kind == "nudge"


@pytest.mark.parametrize(
    ("own", "other", "roll", "moves", "said"),
    [
        ("4 3x3 2x2", "21x2 22x2 23x2", "32", [(3, 2), (3, 3)], "takes two checkers off"),
        ("24x2 13x5 8x3 6x5", "1x2 12x4 14 17x3 19x5", "64", [(13, 4), (13, 6)], "hits on your 14"),
    ],
)
def test_the_plainest_fact_comes_first(services, own, other, roll, moves, said):
    assert said in played(services, moves, roll, board(own, other))[1].spoken


def test_a_good_play_is_noticed(services):
    assert "The best play" in played(services, BEST)[1].spoken


def test_a_second_book_play_is_not_praised_for_what_the_first_does(services):
    _, card = played(services, [(8, 6), (6, 4)], "64")
    assert card.spoken == "The best play 8/2 6/2. This is how strong players open with this roll."


@pytest.mark.parametrize("detail", ["brief", "full"])
def test_a_forced_move_gets_no_card(services, detail):
    services.learners.change_settings(PERSONAL, {"detail": detail})
    _, card = played(services, [(13, 6), (7, 5)], "65", board("13", "6x15"))
    assert card.html == ""


def test_the_rest_comes_on_request(client, services):
    sitting, card = played(services, BLUNDER)
    address = f"/app/games/{sitting.id}/turns/{card.seq}/advice"
    assert "equities" not in client.post(address).json()["html"]
    assert "equities" in client.post(f"{address}?full=true").json()["html"]


def test_the_coach_says_more_once_the_last_of_the_five_ideas_is_done(services):
    sitting = sit_down(services)
    ideas = (lesson for lesson in lessons().values() if lesson.part is Part.IDEAS)
    for lesson in ideas:
        for name in lesson.exercises:
            assert sitting.viewed.is_brief
            services.course.record(PERSONAL, lesson.name, name, True)
    assert not sitting.viewed.is_brief
    services.learners.change_settings(PERSONAL, {"detail": "brief"})
    assert sitting.viewed.is_brief


def test_someone_who_imports_a_match_is_no_beginner(services):
    sitting = sit_down(services)
    services.imports.add(PERSONAL, BytesIO(typed("31: 8/5 6/5 | 42: 8/4 6/4")), Side.WHITE)
    assert not sitting.viewed.is_brief


@pytest.mark.parametrize(("roll", "purpose"), [("52", "two builders"), ("65", "lover's leap")])
def test_an_opening_hint_gives_the_books_purpose(services, roll, purpose):
    assert purpose in advice_card(sit_down(services, START, roll).hint()).spoken


def test_a_second_try_brings_no_card_on_an_earlier_play(services):
    sitting = sit_down(services, START, "65", then=["31"], mode="two_players")
    sitting.move([(24, 6), (18, 5)])
    sitting.roll()
    sitting.move(BLUNDER)
    assert cards_of(sitting)[-1].kind == "nudge"
    sitting.retry()
    assert cards_of(sitting) == []
