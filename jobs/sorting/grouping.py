"""Puts new questions into groups, and keeps each group's title and centre current."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from faq_store import groups, judgements, questions
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.install import Install
from jobs.sorting.encoding import encoded, packed, unpacked
from nlp.grouping import most_typical
from nlp.neighbours import nearest
from nlp.protocols import Question, Seed, vectors_of

_NEW_AT_ONCE = 400
_STALE_AT_ONCE = 200
_GROUPS_CONSIDERED = 5
_SAMPLES_COMPARED = 6
_SAMPLES_FOR_CENTRE = 20


def group_new_questions(install: Install) -> bool:
    """One batch, or False. Only nearby groups take part, however large the clip."""
    db = install.db
    if not (new := questions.ungrouped(db, _NEW_AT_ONCE)):
        return False
    collection_id = new[0].collection_id
    asked = encoded(install.encoder, new)
    twins = questions.with_fingerprints(db, collection_id, [q.fingerprint for q in new])
    near = nearest_groups(
        groups.centres(db, collection_id), list(asked.values()), _GROUPS_CONSIDERED
    )
    samples = {q.id: q for q in [*questions.samples(db, near, _SAMPLES_COMPARED), *twins]}
    members = _by_group(list(samples.values()), encoded(install.encoder, samples.values()))
    old = groups.several(db, members)
    position = {group.id: number for number, group in enumerate(old)}
    apart = defaultdict(set)
    for group_id, refused_id in judgements.refusals_between(db, position):
        if refused_id in position:
            apart[group_id].add(position[refused_id])
    refused = judgements.refusals(db, [question.comment_id for question in new])
    seeds = [Seed(members[g.id], g.asked, g.fixed, frozenset(apart[g.id])) for g in old] + [
        Seed(
            [asked[q.id]],
            apart_from=frozenset(position[g] for g in refused[q.comment_id] & position.keys()),
        )
        for q in new
    ]
    clusters: dict[int, list[Group | StoredQuestion]] = defaultdict(list)
    seeded: list[Group | StoredQuestion] = [*old, *new]
    for cluster, item in zip(install.models.grouper.group(seeds), seeded, strict=True):
        clusters[cluster].append(item)
    with transaction(db):
        for items in clusters.values():
            _store_cluster(db, items)
    return True


def refresh_stale_groups(install: Install) -> bool:
    db = install.db
    if not (stale := groups.stale(db, _STALE_AT_ONCE)):
        return False
    samples = questions.samples(db, [group.id for group in stale], _SAMPLES_FOR_CENTRE)
    asked = encoded(install.encoder, samples)
    members = _by_group(samples, asked)
    confirmed = _by_group([question for question in samples if question.confirmed], asked)
    with transaction(db):
        for group in stale:
            if not members[group.id]:
                groups.freshen_empty(db, group.id)
                continue
            centre = vectors_of(members[group.id]).mean(0)
            titles = confirmed[group.id] or members[group.id]
            title = titles[most_typical(titles)].text
            groups.freshen(db, group.id, title, packed(centre / np.linalg.norm(centre)))
    return True


def nearest_groups(
    centres: Sequence[tuple[int, bytes]], asked: Sequence[Question], each: int
) -> set[int]:
    if not centres:
        return set()
    rows = nearest(vectors_of(asked), unpacked([centre for _, centre in centres]), each)
    return {centres[row][0] for row in np.unique(rows)}


def _by_group(
    stored: Sequence[StoredQuestion], asked: dict[int, Question]
) -> dict[int, list[Question]]:
    members = defaultdict(list)
    for question in stored:
        members[question.group_id or 0].append(asked[question.id])
    return members


def _store_cluster(db: Database, items: Sequence[Group | StoredQuestion]) -> None:
    """Rows are read again, because the owner may have changed them while the model thought."""
    new_ids = [item.id for item in items if isinstance(item, StoredQuestion)]
    if not new_ids and len(items) == 1:
        return
    new = [question for question in questions.several(db, new_ids) if question.group_id is None]
    old = groups.several(db, [item.id for item in items if isinstance(item, Group)])
    old.sort(key=lambda group: (not group.fixed, -group.asked, group.id))
    if not (old or new):
        return
    survivor = old[0].id if old else groups.add(db, new[0].collection_id, new[0].text, new[0].label)
    for group in old[1:]:
        if not group.fixed:
            groups.merge(db, group.id, survivor)
    for question in new:
        questions.place(db, question.id, survivor)
