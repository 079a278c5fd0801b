"""This module adds what the game page needs to know when two friends play."""

from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.web.play import wire


def friends_view(viewed: ViewedGame) -> wire.FriendsView | None:
    game, side, agreement = viewed.game, viewed.viewer.side, viewed.game.agreement
    if agreement is None:
        return None
    return wire.FriendsView(
        match_id=game.match_id,
        is_coached=agreement.is_coached,
        awaited=viewed.awaited_side,
        is_judging=viewed.is_judging_a_friend,
        offer=_offer(viewed),
        declined=next((offer.side for offer in game.offers if offer.is_declined), None),
        is_hinted=game.record.seq in game.hinted,
        allows_watchers=side is not None and agreement.allows_watchers(side),
        may_be_watched=agreement.may_be_watched,
        has_sequel=game.has_sequel,
    )


def _offer(viewed: ViewedGame) -> wire.OfferView | None:
    offer = viewed.game.offer
    if offer is None:
        return None
    points = viewed.game.record.game.stakes.points(offer.level)
    return wire.OfferView(side=offer.side, level=offer.level, points=points)
