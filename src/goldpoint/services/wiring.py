"""This module wires all the use cases to one database and one engine."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from goldpoint.coach.versions import Edition
from goldpoint.engine.tasks import Engine, Priority
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.assessor import Assessor
from goldpoint.services.analysis.outlooks import Outlooks
from goldpoint.services.analysis.study import AnalysisBoard, Studies
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.people.access import Access
from goldpoint.services.people.devices import Devices
from goldpoint.services.people.learners import PERSONAL, Learners
from goldpoint.services.people.recovery import Recovery
from goldpoint.services.play import dice
from goldpoint.services.play.coaching import Coaching
from goldpoint.services.play.computer import ComputerPlayer
from goldpoint.services.play.fairness import Fairness
from goldpoint.services.play.friend_rules import FriendRules
from goldpoint.services.play.friends import Friends
from goldpoint.services.play.games import Games
from goldpoint.services.play.habits import Habits
from goldpoint.services.play.invitations import Invitations
from goldpoint.services.play.log import GameLog
from goldpoint.services.play.matches import Matches
from goldpoint.services.play.streams import Streams
from goldpoint.services.play.verdicts import VerdictKeeper
from goldpoint.services.review.closer_looks import CloserLooks
from goldpoint.services.review.history import History
from goldpoint.services.review.past_matches import PastMatches
from goldpoint.services.review.remaker import Remaker
from goldpoint.services.review.reviewer import Reviewer
from goldpoint.services.review.reviews import Reviews
from goldpoint.services.review.steps import ReviewSteps
from goldpoint.services.training.arrivals import Arrivals
from goldpoint.services.training.browsing import CardBrowser
from goldpoint.services.training.collections.classes import Classes
from goldpoint.services.training.collections.drilling import CollectionDrill
from goldpoint.services.training.collections.homework import Homework
from goldpoint.services.training.collections.keeping import Collections
from goldpoint.services.training.course import Course
from goldpoint.services.training.cube_school import CubeSchool
from goldpoint.services.training.debriefs import Debriefs, record_goal
from goldpoint.services.training.guessing import Guessing
from goldpoint.services.training.illustrations import Illustrations
from goldpoint.services.training.leak_training import LeakTraining
from goldpoint.services.training.mistakes import Mistakes
from goldpoint.services.training.moments import Moments
from goldpoint.services.training.placement import Placement
from goldpoint.services.training.profile import Profiles
from goldpoint.services.training.puzzles import Puzzles
from goldpoint.services.training.questions import Questions
from goldpoint.services.training.takeaways import Takeaways
from goldpoint.services.training.today import Today
from goldpoint.services.transfer.backups import Backups
from goldpoint.services.transfer.device_links import DeviceLinks
from goldpoint.services.transfer.exports import Exports
from goldpoint.services.transfer.imports import Imports
from goldpoint.services.transfer.players import Players
from goldpoint.store.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    jobs: Jobs
    studies: Studies
    board: AnalysisBoard
    outlooks: Outlooks
    learners: Learners
    access: Access
    recovery: Recovery
    devices: Devices
    device_links: DeviceLinks
    matches: Matches
    invitations: Invitations
    friends: Friends
    games: Games
    streams: Streams
    coaching: Coaching
    fairness: Fairness
    arrivals: Arrivals
    course: Course
    debriefs: Debriefs
    illustrations: Illustrations
    mistakes: Mistakes
    moments: Moments
    placement: Placement
    puzzles: Puzzles
    takeaways: Takeaways
    today: Today
    reviews: Reviews
    history: History
    past_matches: PastMatches
    steps: ReviewSteps
    closer_looks: CloserLooks
    card_browser: CardBrowser
    questions: Questions
    profiles: Profiles
    leak_training: LeakTraining
    cube_school: CubeSchool
    guessing: Guessing
    collections: Collections
    collection_drill: CollectionDrill
    homework: Homework
    classes: Classes
    backups: Backups
    imports: Imports
    exports: Exports
    players: Players


def _now() -> datetime:
    return datetime.now(UTC)


@contextmanager
def open_services(
    place: Path | str,
    engine: Engine,
    new_seed: Callable[[], str] = dice.new_seed,
    clock: Callable[[], datetime] = _now,
) -> Iterator[Services]:
    """Open a data folder or a database's URL, and start on its stored jobs.

    Raises `StorageError` if it cannot be used.
    """
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(place)))
        edition, advisor = Edition(engine.name), Advisor(engine)
        learners, jobs = Learners(database, clock), Jobs(database, clock, edition)
        learners.enrol(PERSONAL)
        access = Access(database, clock)
        log = GameLog(database, jobs, clock, on_append=record_goal)
        assessor, keeper = Assessor(database, advisor), VerdictKeeper(database, edition)
        coaching = Coaching(log, assessor, keeper, Habits(database, clock))
        reviews, backups = Reviews(database, jobs, clock), Backups(database, jobs, new_seed, clock)
        games = Games(log, advisor, FriendRules(log, coaching))
        matches = Matches(database, learners, new_seed, clock)
        mistakes, puzzles = Mistakes(database, assessor, clock), Puzzles(database, advisor, clock)
        reviewer = Reviewer(database, jobs, engine, keeper, clock)
        unhurried = Assessor(database, Advisor(engine, Priority.BACKGROUND))
        remaker = Remaker(database, jobs, unhurried, reviewer)
        closer_looks = CloserLooks(database, jobs, assessor, remaker, clock)
        jobs.start(
            {
                JobKind.REVIEW: reviewer.review,
                JobKind.CLOSER_LOOK: closer_looks.work,
                JobKind.REMAKE: remaker.remake,
            },
            engine.width,
        )
        stack.callback(jobs.close)
        yield Services(
            jobs=jobs,
            studies=Studies(advisor),
            board=AnalysisBoard(assessor),
            outlooks=Outlooks(advisor),
            learners=learners,
            access=access,
            recovery=Recovery(access),
            devices=Devices(database, clock),
            device_links=DeviceLinks(access, backups, jobs),
            matches=matches,
            invitations=Invitations(database, matches),
            friends=Friends(database),
            games=games,
            streams=Streams(log, coaching, ComputerPlayer(log, advisor)),
            coaching=coaching,
            fairness=Fairness(database),
            arrivals=Arrivals(database),
            course=Course(database, advisor, clock),
            debriefs=Debriefs(log, coaching),
            illustrations=Illustrations(advisor),
            mistakes=mistakes,
            placement=Placement(puzzles),
            puzzles=puzzles,
            takeaways=Takeaways(log, advisor),
            today=Today(database, mistakes, puzzles, clock),
            moments=Moments(reviews, assessor),
            reviews=reviews,
            history=History(database, clock),
            past_matches=PastMatches(database, clock),
            steps=ReviewSteps(log, advisor),
            closer_looks=closer_looks,
            card_browser=CardBrowser(database, clock),
            questions=Questions(assessor),
            profiles=Profiles(database),
            leak_training=LeakTraining(puzzles),
            cube_school=CubeSchool(database, advisor, clock),
            guessing=Guessing(database, assessor, clock),
            collections=Collections(database, clock),
            collection_drill=CollectionDrill(database, assessor, clock),
            homework=Homework(database, assessor, clock),
            classes=Classes(database),
            backups=backups,
            imports=Imports(database, backups, jobs, clock),
            exports=Exports(database),
            players=Players(database, jobs),
        )
