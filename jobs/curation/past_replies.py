"""Replies that the owner wrote on YouTube, offered as their groups' answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from faq_store import comments, groups, questions, undo
from faq_store.database import Database
from faq_store.people import Person
from jobs.curation.answering import save_answer
from nlp.cautions import is_mere_thanks, names_a_person_or_date


@dataclass(frozen=True)
class PastReply:
    comment_id: int
    question_id: int
    question: str
    reply: str
    needs_editing: bool
    """It names a person or a date, so it would be wrong for the next viewer."""


def past_replies(db: Database, collection_id: int) -> list[PastReply]:
    """The best one for each unanswered group, most asked first."""
    replied = {c.id: c for c in comments.with_unreviewed_reply(db, collection_id)}
    asked = questions.of_comments(db, replied)
    # A reply to two questions is the answer to neither.
    doubles = {question.comment_id for question in asked if question.position > 0}
    open_groups = {
        g.id: g for g in groups.several(db, {q.group_id or 0 for q in asked}) if not g.answered
    }
    best: dict[int, PastReply] = {}
    for question in sorted(asked, key=lambda question: -question.asked_at):
        comment = replied[question.comment_id or 0]
        reply, group_id = comment.owner_reply or "", question.group_id or 0
        if comment.id in doubles or is_mere_thanks(reply):
            comments.mark_reply_reviewed(db, comment.id)
        elif group_id in open_groups:
            found = PastReply(
                comment.id,
                question.id,
                question.text,
                reply,
                names_a_person_or_date(reply, comment.author),
            )
            if group_id not in best or best[group_id].needs_editing > found.needs_editing:
                best[group_id] = found
    return [best[group_id] for group_id in sorted(best, key=lambda g: -open_groups[g].asked)]


def adopt(
    db: Database, by: Person, chosen: Sequence[PastReply], passed_over: Sequence[PastReply] = ()
) -> int:
    """Returns how many became answers. An answer written meanwhile is not replaced."""
    adopted = 0
    with undo.recording(db, by, "entries"):
        for past in chosen:
            question = questions.get(db, past.question_id)
            group = groups.get(db, question.group_id or 0) if question else None
            if group and not group.answered:
                save_answer(db, by, group.id, past.reply, seen_question=past.question)
                adopted += 1
        for past in (*chosen, *passed_over):
            comments.mark_reply_reviewed(db, past.comment_id)
    return adopted
