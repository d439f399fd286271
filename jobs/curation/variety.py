"""The range of what a group holds, to be seen before it is answered."""

from faq_store import questions
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.install import Install
from jobs.sorting.encoding import encoded
from nlp.protocols import vectors_of
from nlp.text import fingerprint, normalise

_CONSIDERED = 200


def most_different(install: Install, group: Group, count: int) -> list[StoredQuestion]:
    """Each in turn is the farthest from the title and from those before it."""
    title = normalise(group.title)
    distinct = {
        question.fingerprint: question
        for question in questions.samples(install.db, [group.id], _CONSIDERED)
        if question.comment_id
    }
    distinct.pop(fingerprint(title), None)
    found = list(distinct.values())
    if len(found) < 2:
        return found
    vectors = vectors_of([*encoded(install.encoder, found).values()])
    nearness, chosen = vectors @ install.encoder.encode([title])[0], []
    for _ in range(min(count, len(found))):
        chosen.append(row := int(nearness.argmin()))
        nearness = nearness.clip(min=vectors @ vectors[row])
        nearness[row] = 2
    return [found[row] for row in chosen]
