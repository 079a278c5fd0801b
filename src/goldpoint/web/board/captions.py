"""This module says in a sentence what was done with the cube."""

from goldpoint.rules.actions import CubeAction
from goldpoint.rules.messages import Message
from goldpoint.rules.record import CubeTurn
from goldpoint.words.catalogue import say


def cube_caption(choice: CubeTurn, who: Message) -> str:
    value = 2 * choice.game.stakes.points(1)
    captions = {
        None: Message.of("cube_choice.no_double", who=who),
        CubeAction.DOUBLE: Message.of("cube_choice.double", who=who, value=value),
        CubeAction.TAKE: Message.of("cube_choice.take", who=who, value=value),
        CubeAction.PASS: Message.of("cube_choice.pass", who=who, value=value),
        CubeAction.BEAVER: Message.of("cube_choice.beaver", who=who, value=2 * value),
        CubeAction.RACCOON: Message.of("cube_choice.raccoon", who=who, value=4 * value),
    }
    return say(captions[choice.action])
