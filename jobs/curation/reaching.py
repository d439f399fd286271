"""Which comments an answer is put to, and in what order. Verifying is costly, so the likeliest
come first, by the encoder alone."""

from collections.abc import Sequence

import numpy as np

from faq_store import dismissals, inbox, questions
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.install import Install
from jobs.sorting.encoding import encoded
from jobs.sorting.matching import match_questions
from nlp import thresholds
from nlp.protocols import vectors_of

_CONSIDERED = 600
_EXAMPLES = 10
_VERIFIED_ELSEWHERE = 8


def reach_repeats(install: Install, group: Group, since: float) -> None:
    """Brings in the likeliest repeats that wait in the clip's other groups, or were put aside.

    The sorter finds the remaining ones that wait, and they become suggestions.
    """
    db = install.db
    found = inbox.open_to_an_answer(db, group, since, _CONSIDERED)
    nearest = _nearest_first(install, group, found)[:_VERIFIED_ELSEWHERE]
    if not nearest:
        return
    match_questions(install, nearest)
    now = questions.several(db, [question.id for question in nearest])
    dismissals.offer_again(db, [question.id for question in now if _fits(question, group)])


def waiting_in_turn(install: Install, group: Group, since: float) -> list[int]:
    """Question ids. Those that will start unticked, as far as is known, come last."""
    waiting = _nearest_first(install, group, inbox.waiting_in(install.db, group.id, _CONSIDERED))
    waiting.sort(key=lambda q: (q.passed_over, q.asked_at < since))
    return [question.id for question in waiting]


def _fits(question: StoredQuestion, group: Group) -> bool:
    return question.match_id == group.id and question.match_chance >= thresholds.SUGGEST


def _nearest_first(
    install: Install, group: Group, found: Sequence[StoredQuestion]
) -> list[StoredQuestion]:
    examples = questions.samples(install.db, [group.id], _EXAMPLES, confirmed=True)
    if len(found) < 2 or not examples:
        return list(found)
    asked, known = (vectors_of([*encoded(install.encoder, q).values()]) for q in (found, examples))
    return [found[row] for row in np.argsort(-(asked @ known.T).max(1).round(4), kind="stable")]
