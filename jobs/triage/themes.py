"""Groups reports of mistakes clip by clip, and requests across the channel."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from faq_store import concerns
from faq_store.concerns import Concern, Member
from faq_store.database import transaction
from jobs.install import Install
from nlp.grouping import most_typical
from nlp.neighbours import nearest
from nlp.protocols import Question, Seed, vectors_of
from nlp.text import normalise

THEMED = (Concern.MISTAKE, Concern.REQUEST)
_NEW_AT_ONCE = 200
_SAMPLES_EACH, _SAMPLES_IN_ALL, _NEIGHBOURS = 4, 4000, 5
_LONGEST_TEXT = 600


def find_themes(install: Install) -> None:
    for kind in THEMED:
        while not install.stopping.is_set() and (
            new := concerns.unthemed(install.db, kind, _NEW_AT_ONCE)
        ):
            clip_id = new[0].collection_id if kind == Concern.MISTAKE else None
            _place(install, kind, clip_id, [m for m in new if clip_id in (None, m.collection_id)])


def _place(install: Install, kind: Concern, clip_id: int | None, new: Sequence[Member]) -> None:
    db = install.db
    old = concerns.samples(db, kind, clip_id, _SAMPLES_EACH, _SAMPLES_IN_ALL)
    said = _encoded(install, [*old, *new])
    seeds = [*_themes_near(old, new, said), *([member] for member in new)]
    numbers = install.models.grouper.group(
        [
            Seed([said[member] for member in seed], len(seed), fixed=bool(seed[0].theme_id))
            for seed in seeds
        ]
    )
    clusters: dict[int, list[Member]] = defaultdict(list)
    for number, seed in zip(numbers, seeds, strict=True):
        clusters[number] += seed
    with transaction(db):
        for members in clusters.values():
            if joining := [member.comment_id for member in members if not member.theme_id]:
                lead = members[most_typical([said[member] for member in members])]
                concerns.put_in_theme(db, kind, joining, members[0].theme_id, lead.comment_id)


def _encoded(install: Install, members: Sequence[Member]) -> dict[Member, Question]:
    texts = [normalise(member.text)[:_LONGEST_TEXT] for member in members]
    found = zip(members, texts, install.encoder.encode(texts), strict=True)
    return {member: Question(text, text, vector) for member, text, vector in found}


def _themes_near(
    old: Sequence[Member], new: Sequence[Member], said: dict[Member, Question]
) -> list[list[Member]]:
    if not old:
        return []
    rows = nearest(
        vectors_of([said[m] for m in new]), vectors_of([said[m] for m in old]), _NEIGHBOURS
    )
    near: dict[int | None, list[Member]] = {old[row].theme_id: [] for row in np.unique(rows)}
    for member in old:
        near.get(member.theme_id, []).append(member)
    return list(near.values())
