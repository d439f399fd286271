"""What resembles what: twins to merge, a typed question's answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from faq_store import groups, questions
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.install import Install
from jobs.sorting.encoding import encoded
from jobs.sorting.grouping import nearest_groups
from jobs.sorting.matching import Suggestion, suggest
from nlp.protocols import Question
from nlp.reader import Reading
from nlp.text import normalise

_SHORTLIST = 12


@dataclass(frozen=True)
class Likeness:
    group: Group
    chance: float


def read_typed(install: Install, text: str) -> tuple[Question, Reading]:
    """Someone typed it to get an answer, so it is a question whatever it looks like."""
    [reading] = install.models.read([normalise(text)], known_questions=[0])
    asked = reading.parts[0].question
    return Question(asked.text, asked.focus, asked.vector), reading


def ask(install: Install, text: str, collection_id: int | None = None) -> Suggestion | None:
    """Among one collection's answers, or among all."""
    db, (asked, _) = install.db, read_typed(install, text)
    if collection_id:
        answered = groups.answered_for(db, collection_id)
    else:
        answered = groups.several(
            db, nearest_groups(groups.answered_centres_elsewhere(db, 0), [asked], 1)
        )
        answered = groups.answered_for(db, answered[0].collection_id) if answered else []
    return suggest(install, [asked], answered)[0]


def likely_groups(install: Install, question: StoredQuestion, count: int) -> list[Likeness]:
    """Where else on its clip the question might belong."""
    [asked] = encoded(install.encoder, [question]).values()
    centres = [
        c for c in groups.centres(install.db, question.collection_id) if c[0] != question.group_id
    ]
    return _ranked(install, asked, centres)[:count]


def likely_twins(install: Install, group: Group, count: int) -> list[Likeness]:
    centres = [c for c in groups.centres(install.db, group.collection_id) if c[0] != group.id]
    return _ranked(install, _title(install, group), centres)[:count]


def _title(install: Install, group: Group) -> Question:
    text = normalise(group.title)
    return Question(text, text, install.encoder.encode([text])[0])


def _ranked(
    install: Install, asked: Question, centres: Sequence[tuple[int, bytes]]
) -> list[Likeness]:
    near = {
        group.id: group
        for group in groups.several(install.db, nearest_groups(centres, [asked], _SHORTLIST))
    }
    samples = questions.samples(install.db, near, 3)
    others = list(encoded(install.encoder, samples).values())
    best: dict[int, float] = {}
    for sample, chance in zip(samples, install.models.judge.against(asked, others), strict=True):
        best[sample.group_id or 0] = max(chance, best.get(sample.group_id or 0, 0))
    return [Likeness(near[g], best[g]) for g in sorted(best, key=lambda g: -best[g])]
