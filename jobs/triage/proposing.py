"""A helper proposes an answer. Only an owner can make it one."""

from faq_store import groups, proposals, undo
from faq_store.database import Database, transaction
from faq_store.people import Person
from faq_store.proposals import Proposal
from jobs.curation.answering import Saved, check_answer, save_answer
from jobs.errors import RefusedError, existing


def propose(db: Database, by: Person, group_id: int, text: str) -> None:
    check_answer(text)
    with transaction(db):
        if (group := existing(groups.get(db, group_id))).answered:
            raise RefusedError("answered-meanwhile")
        proposals.add(db, group.id, by, text)


def still_waiting(db: Database, proposal_id: int) -> Proposal:
    """It never replaces an answer that has been written since."""
    if not (found := proposals.get(db, proposal_id)):
        raise RefusedError("old-button")
    return found


def adopt(db: Database, by: Person, proposal_id: int, seen_question: str) -> Saved:
    with undo.recording(db, by, "answer", seen_question):
        found = still_waiting(db, proposal_id)
        proposals.delete(db, found.id)
        return save_answer(db, by, found.group_id, found.text, seen_question=seen_question)


def discard(db: Database, by: Person, proposal_id: int) -> None:
    with undo.recording(db, by, "discard-proposal", still_waiting(db, proposal_id).text):
        proposals.delete(db, proposal_id)
