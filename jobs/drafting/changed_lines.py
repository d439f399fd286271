"""Tells the owner which saved answers rest on a line of the description that has changed."""

from faq_store import answers, collections, drafting, groups, notices
from faq_store.database import Database, transaction
from faq_store.groups import Group
from jobs.drafting import subjects
from nlp.quoting import first_quote, read_description

_SHORTEST_LINE = 6


def tell_of_changed_lines(db: Database) -> None:
    for clip_id, earlier in drafting.earlier_descriptions(db):
        if not (clip := collections.get(db, clip_id)):
            continue
        gone = _lines(earlier) - _lines(clip.description)
        resting = [
            (group.id, line)
            for group in groups.answered_for(db, clip.id)
            if group.collection_id == clip.id and (line := _line_under(db, group, earlier, gone))
        ]
        with transaction(db):
            if not (now := collections.get(db, clip_id)) or now.description != clip.description:
                continue  # changed again meanwhile, so it is left for the next round
            for group_id, _ in resting:
                groups.stop_automatic(db, group_id)
            if resting:
                notices.tell_owners(db, "lines_changed", collection_id=clip.id, resting=resting)
            drafting.drop_earlier_description(db, clip.id)


def _lines(description: str) -> set[str]:
    return {statement.quote for statement in read_description(description).statements}


def _line_under(db: Database, group: Group, earlier: str, gone: set[str]) -> str | None:
    """The line that its answer holds or, since it may be reworded, that answered its question."""
    subject = subjects.of_group(db, group)
    if (quote := first_quote(earlier, subject.clip.title, subject.asking)) in gone:
        return quote
    said = [" ".join(wording.text.split()) for wording in answers.current(db, group.id)]
    held = (line for line in gone if len(line) >= _SHORTEST_LINE and any(line in s for s in said))
    return max(held, key=len, default=None)
