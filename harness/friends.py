"""These helpers bring two friends together by link, over HTTP or in browsers."""

from harness.browser import BoardPage
from harness.player import Player, next_command


def invite(client, name="Ann", **choices):
    """Make an invitation, and return the path of its link."""
    form = {"mode": "friend", "name": name, "watchers": "on", **choices}
    reply = client.post("/games", data=form, follow_redirects=False)
    assert reply.status_code == 303, reply.text
    return reply.headers["location"]


def accept(client, link, name="Bo", **choices):
    form = {"name": name, "watchers": "on", **choices}
    assert client.post(link, data=form, follow_redirects=False).status_code == 303


def seated(client, link, seed=0):
    """Put a player or a watcher at the game that the link leads to."""
    player = Player(client, seed)
    game = client.get(link, follow_redirects=False).headers["location"]
    player.view = client.get(f"/app{game}").raise_for_status().json()
    return player


class Friends:
    """`Friends` are Ann, who has made the link, and Bo, who has accepted it."""

    def __init__(self, link, anns_client, bos_client):
        self.link, self.match_id = link, link.rpartition("/")[2]
        self.ann, self.bo = seated(anns_client, self.link, 1), seated(bos_client, self.link, 2)

    @property
    def path(self):
        return self.ann.path

    def by_turn(self):
        """Bring both friends up to date, and return the one who must act and then the other."""
        self.ann.view, self.bo.view = self.ann.fetch(), self.bo.fetch()
        is_bos = self.ann.view["friends"]["awaited"] == "black"
        return (self.bo, self.ann) if is_bos else (self.ann, self.bo)

    def step(self):
        actor, _ = self.by_turn()
        actor.send(next_command(actor.view, actor.chance))

    def until(self, holds):
        """Play at random until `holds` is true of the view of the friend who must act."""
        while not holds(self.by_turn()[0].view):
            self.step()
        return self.by_turn()

    def resign(self):
        actor, _ = self.by_turn()
        actor.send({"kind": "resign", "seq": actor.view["seq"], "level": 3})


def invite_in(page, url, name="Ann", coach="open", length=None):
    """Fill in New game, and return the link."""
    page.goto(f"{url}/play")
    page.get_by_label("A friend, by link").check()
    page.get_by_label("Your name").fill(name)
    page.get_by_label("The coach").select_option(coach)
    if length:
        page.get_by_label("Stakes").select_option("match")
        page.get_by_label("First to").select_option(str(length))
    page.get_by_role("button", name="Make the link").click()
    return page.get_by_label("The link", exact=True).input_value()


def accept_in(page, link):
    page.goto(link)
    page.get_by_label("Your name").fill("Bo")
    page.get_by_role("button", name="Accept, and play").click()


def meet(anns_page, bos_page, url, **choices):
    """Bring two friends to the opening throw, and return the link and both their pages."""
    ann, bo = BoardPage(anns_page), BoardPage(bos_page)
    link = invite_in(anns_page, url, **choices)
    accept_in(bos_page, link)
    for each in (ann, bo):
        each.wait_for("opening")
    return link, ann, bo
