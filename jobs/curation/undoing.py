"""/undo: takes back the last thing that this person did."""

from faq_store import collections, groups, questions, replies, undo
from faq_store.database import Database, transaction
from faq_store.people import Person
from faq_store.replies import State
from jobs.curation.arranging import rematch, send_visitors_home
from jobs.errors import RefusedError
from jobs.posting.outbox import cancel

_ONE_TAP_SECONDS = 2


def undo_last(db: Database, by: Person) -> str:
    """Returns the kind of change that was undone."""
    with transaction(db):
        last = undo.last_change(db, by.id)
        unsent = [
            r
            for r in replies.in_state(db, State.QUEUED)
            if r.person_id == by.id and not r.automatic
        ]
        latest = max((reply.queued_at for reply in unsent), default=0)
        if latest > (last.at if last else 0):
            cancel(
                db, [reply.id for reply in unsent if reply.queued_at > latest - _ONE_TAP_SECONDS]
            )
            return "reply"
        if not last:
            raise RefusedError("nothing-to-undo")
        for group in groups.several(db, undo.take_back(db, last.id)):
            groups.edit(db, group.id, auto_reply_by=None)
            questions.drop_matches(db, group.id)
            if not group.everywhere:
                send_visitors_home(db, group)
            rematch(db, group)
        if last.kind == "everywhere":
            collections.ask_rematch(db, None)
        return last.kind
