"""Short ways to set up an install, and to look into it."""

from functools import partial

from bot.chat.catalogue import find_label
from faq_store import comments, groups, people, questions
from faq_store.people import COMMAND_LINE, Person, Role
from jobs.ingest import watching
from jobs.ingest.importing import import_comments
from jobs.ingest.pulling import pull
from jobs.platforms.incoming import Incoming
from jobs.sorting.sorter import sort_pending
from tests.fakes import youtube

OWNER = Person(1, "Owner", Role.OWNER, reachable=True)
BUTTER = [
    "Can I use oil instead of butter?",
    "What can I use instead of butter?",
    "Is there a substitute for the butter?",
]
FREEZE = ["Can I freeze them?", "Is it ok to freeze these?"]
OIL = "Neutral oil works: use 80 ml."


def add_comments(install, *rows, clip="pancakes"):
    """Each a text or an Incoming. Returns the stored comments, sorted."""
    db, before = install.db, comments.last_id(install.db)
    batch = [
        Incoming(row, f"c{before + n}", clip=clip) if isinstance(row, str) else row
        for n, row in enumerate(rows)
    ]
    import_comments(db, COMMAND_LINE, [batch], partial(find_label, db))
    sort_pending(install)
    return comments.above(db, before, len(rows))


def stored(install):
    """By source id."""
    return {comment.source_id: comment for comment in comments.above(install.db, 0, -1)}


def question_of(install, comment):
    return questions.of_comments(install.db, [comment.id])[0]


def group_of(install, comment):
    return groups.get(install.db, question_of(install, comment).group_id)


def sign_in(install):
    client_id, secret = youtube.CLIENT.split()
    people.admit(install.db, OWNER, Role.OWNER)
    install.settings.save(
        OAUTH_CLIENT=client_id,
        OAUTH_SECRET=secret,
        OAUTH_REFRESH_TOKEN=youtube.REFRESH_TOKEN,
        OAUTH_CHANNEL=youtube.CHANNEL,
        OAUTH_NAME=youtube.HANDLE,
    )


def watch(install, link=f"youtu.be/{youtube.CLIP}"):
    watching.watch(install, link)
    return catch_up(install)


def catch_up(install):
    pulled = pull(install, now=True)
    sort_pending(install)
    return pulled


def notices_of(install, kind):
    return [row["details"] for row in install.db["notices"].rows if row["kind"] == kind]
