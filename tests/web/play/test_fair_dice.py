import html
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from goldpoint.rules.actions import Opened
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.position import START, Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import dice
from goldpoint.web.play.dice import dice_chart
from harness.boards import board
from harness.games import Sitting
from harness.player import events
from harness.refusals import refused
from harness.site import set_up

MANUAL = Path(__file__).parents[3] / "docs" / "playing.md"


class Player:
    """Plays through the page's own routes, and keeps everything that the browser is sent."""

    def __init__(self, client, **options):
        self.client, self.received = client, []
        self.path = client.post("/games", data=options).url.path
        self.reload()

    def ask(self, path, body=None):
        reply = self.client.get(path) if body is None else self.client.post(path, json=body)
        assert reply.status_code == 200, reply.text
        self.received.append(reply.text)
        return reply

    def reload(self):
        self.ask(self.path)
        self.game = self.ask(f"/app{self.path}").json()

    def send(self, kind, **more):
        command = {"kind": kind, "seq": self.game["seq"], **more}
        self.ask(f"/app{self.path}/commands", command)
        self.game = self.ask(f"/app{self.path}").json()

    def news(self, judged):
        reply = self.ask(f"/app{self.path}/news?seq=0&judged={judged}&brief=true")
        heard = [event for event in events(reply) if event["kind"] == "news"]
        self.game = heard[-1]["game"]
        return next((news["verdict"] for news in heard if news["verdict"]), None)

    def move(self):
        nodes, moves = self.game["graph"]["nodes"], []
        node = nodes[0]
        while node["edges"]:
            edge = node["edges"][-1]
            moves.append([edge["origin"], edge["die"]])
            node = nodes[edge["to"]]
        self.send("move", moves=moves)

    def play_out(self):
        """To the end, with reloads, repeated requests and second tries. Returns how many tries."""
        retries = 0
        while (phase := self.game["phase"]) != "over":
            if self.game["awaits_server"]:
                self.news(judged=self.game["seq"])
            elif phase == "move":
                seq, rolled = self.game["seq"], self.game["dice"]
                self.move()
                if self.news(judged=seq - 1)["kind"] == "nudge":
                    self.send("retry")
                    assert self.game["dice"] == rolled
                    self.move()
                    retries += 1
            else:
                seq = self.game["seq"]
                self.send("roll")
                rolled = self.game["dice"]
                self.send("roll", seq=seq)
                self.reload()
                # The computer may have played an opening roll by now.
                assert (self.game["dice"] or self.game["turns"][-1]["dice"]) == rolled
        return retries


def code(page, name):
    return html.unescape(re.search(rf'id="{name}"[^>]*>(?:<code>)?(.*?)</code>', page, re.S)[1])


def output_of(program):
    run = subprocess.run([sys.executable, "-I", "-c", program], capture_output=True, check=True)
    return run.stdout.decode().splitlines()


def test_a_finished_games_dice_follow_from_the_documented_recipe(client, services):
    player = Player(client)
    promised = code(player.ask(f"{player.path}/dice").text, "fingerprint")
    assert promised in player.received[0]
    assert player.play_out() > 0

    page = client.get(f"{player.path}/dice").text
    seed = code(page, "seed")
    assert sha256(seed.encode()).hexdigest() == promised
    assert not any(seed in text for text in player.received)
    assert "Every throw matches" in page

    throws = Sitting(services, player.game["id"]).record.throws
    recipe = re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.S)[1]
    documented = recipe.replace("60", str(len(throws))).replace("the seed goes here", seed)
    for program in (documented, code(page, "recipe")):
        fingerprint, *lines = output_of(program)
        assert fingerprint.endswith(promised)
        for throw, line in zip(throws, lines, strict=True):
            pair = [int(die) for die in line.split()[1:]]
            assert (
                throw == Opened(*pair)
                if isinstance(throw, Opened)
                else throw.roll == Roll.of(*pair)
            )


def test_the_page_notices_a_roll_that_does_not_follow_from_the_seed(client, services, monkeypatch):
    game = set_up(services, START, then=["31"])
    with monkeypatch.context() as rigged:
        rigged.setattr(dice, "throw", lambda seed, number: (6, 6))
        Sitting(services, game).roll()
    Sitting(services, game).resign()
    assert "1 of the 1 throws does not match" in client.get(f"/games/{game}/dice").text


def test_the_computers_choice_does_not_depend_on_the_dice_to_come(services, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "one id")
    plays = set()
    for coming in ("11", "66", "52", "43"):
        game = set_up(services, START, "43", then=[coming], turn=Side.BLACK, level=1)
        plays.add(Sitting(services, game).let_computer_play().turns[0].play)
        with services.access.database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM matches")
    assert len(plays) == 1


@pytest.mark.parametrize(("own_dice", "dice"), [(False, [6, 6]), (True, None)])
def test_only_a_game_with_own_dice_takes_entered_rolls(client, services, own_dice, dice):
    game = set_up(services, START, own_dice=own_dice)
    reply = client.post(
        f"/app/games/{game}/commands", json={"kind": "roll", "seq": 0, "dice": dice}
    )
    assert reply.status_code == 422
    assert Sitting(services, game).record.seq == 0


def test_no_roll_is_made_up_in_a_game_with_own_dice(services):
    closed_out = board("bar 6x14", "19x2 20x2 21x2 22x2 23x2 24x2")
    with refused(IllegalError, "Enter the roll"):
        Sitting(services, set_up(services, closed_out, own_dice=True)).routine()


def test_the_chart_counts_each_sides_own_rolls(services):
    game = set_up(services, mode="two_players", then=["13", "66"])
    Sitting(services, game).roll()
    Sitting(services, game).move([(8, 3), (6, 1)])
    Sitting(services, game).roll()
    assert services.fairness.audit(PERSONAL, game).recent_rolls == {
        Side.WHITE: [Roll(6, 6)],
        Side.BLACK: [],
    }


def test_the_usual_range_is_the_binomials():
    # Of 60 dice, fewer than 5 show one face 2.0% of the time, and more than 16 do 1.6%.
    ones, *_, doubles = dice_chart({Side.WHITE: [Roll(1, 1)] * 30})[Side.WHITE].bars
    assert (ones.seen, ones.expected, ones.low, ones.high) == (60, 10, 5, 16)
    assert (doubles.seen, doubles.expected) == (30, 5)


def test_dice_that_a_game_starts_with_are_nobodys_roll(services):
    game = set_up(services, START, "31", then=["66"])
    Sitting(services, game).move([(8, 3), (6, 1)])
    Sitting(services, game).let_computer_play()
    assert services.fairness.audit(PERSONAL, game).recent_rolls == {
        Side.WHITE: [],
        Side.BLACK: [Roll(6, 6)],
    }
