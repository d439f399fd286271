"""Compares open questions across the channel. It is slow, so it is done ahead of the cards."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from faq_store import drafting, preferences, questions
from faq_store.drafting import Said, Source
from faq_store.groups import Group
from jobs.drafting.drafts import MOST_PRECEDENTS
from jobs.install import Install
from nlp import thresholds
from nlp.cautions import is_mere_thanks, names_a_person_or_date
from nlp.matching import Answer
from nlp.protocols import Question, Seed, vectors_of
from nlp.text import normalise

_OPEN_GROUPS, _SAID_OF_EACH_KIND = 1500, 3000
_SHORTLIST, _SAMPLES = 4, 3
_SECONDS_A_ROUND = 10
_SURVEYED = preferences.Preference("surveyed", "")
_THEMED = preferences.Preference("themed", "")


def survey_channel(install: Install) -> None:
    """Does nothing while the most asked open questions and the owner's replies stay the same."""
    db = install.db
    open_groups = drafting.open_groups(db, _OPEN_GROUPS)
    said = drafting.saved_answers(db, _SAID_OF_EACH_KIND)
    said += drafting.past_replies(db, _SAID_OF_EACH_KIND)
    asking = _digest(install.encoder.name, sorted((g.id, g.title) for g in open_groups))
    everything = _digest(asking, said)
    if _SURVEYED.get(db) == everything:
        return
    asked = _titles(install, open_groups)
    if _THEMED.get(db) != asking:
        drafting.record_recurrences(db, _themes(install, open_groups, asked))
        _THEMED.set(db, asking)
    if _find_precedents(install, open_groups, asked, list(filter(_suits_anyone, said))):
        _SURVEYED.set(db, everything)


def _titles(install: Install, open_groups: Sequence[Group]) -> list[Question]:
    samples = questions.samples(install.db, [group.id for group in open_groups], _SAMPLES)
    focus = {sample.text: sample.focus for sample in samples}
    return _read(install, [(g.title, focus.get(g.title, g.title)) for g in open_groups])


def _read(install: Install, asked: Sequence[tuple[str, str]]) -> list[Question]:
    texts = [normalise(text) for text, _ in asked]
    return [
        Question(text, normalise(focus), vector)
        for text, (_, focus), vector in zip(
            texts, asked, install.encoder.encode(texts), strict=True
        )
    ]


def _themes(install: Install, found: Sequence[Group], asked: Sequence[Question]) -> dict[int, int]:
    if len({group.collection_id for group in found}) < 2:
        return {}
    clusters = defaultdict(list)
    numbers = install.models.grouper.group([Seed([question]) for question in asked])
    for group, number in zip(found, numbers, strict=True):
        clusters[number].append(group)
    return {
        group.id: cluster[0].id
        for cluster in clusters.values()
        if len({group.collection_id for group in cluster}) > 1
        for group in cluster
    }


def _suits_anyone(said: Said) -> bool:
    return bool(said.group_id) or not (
        is_mere_thanks(said.text) or names_a_person_or_date(said.text, said.asker)
    )


def _find_precedents(
    install: Install, found: Sequence[Group], asked: Sequence[Question], said: Sequence[Said]
) -> bool:
    """Whether it got through them all. Only a shortlist that has changed is verified again."""
    if not (found and said):
        return True
    db, deadline = install.db, time.monotonic() + _SECONDS_A_ROUND
    examples = _read(install, [(each.question, each.focus) for each in said])
    vectors, clips = vectors_of(examples), np.array([each.collection_id for each in said])
    checked = drafting.precedents_checked(db, [group.id for group in found])
    for group, question in zip(found, asked, strict=True):
        elsewhere = np.flatnonzero(clips != group.collection_id)
        near = sorted(elsewhere[np.argsort((vectors @ question.vector)[elsewhere])[-_SHORTLIST:]])
        digest = _digest(install.encoder.name, group.title, [said[row] for row in near])
        if checked.get(group.id) == digest:
            continue
        sure = _verified(install, question, [Answer(said[r].text, [examples[r]]) for r in near])
        sources = [Source(said[near[n]].group_id, said[near[n]].comment_id) for n in sure]
        drafting.record_precedents(db, group.id, digest, sources)
        if install.stopping.is_set() or time.monotonic() > deadline:
            return False
    return True


def _verified(install: Install, question: Question, shortlist: Sequence[Answer]) -> list[int]:
    """Each is judged alone: two clips that answer the same question are no rivals."""
    chances = {}
    for position, answer in enumerate(shortlist):
        [match] = install.models.matcher.best([question], [answer], [()])
        if match and match.chance >= thresholds.SUGGEST:
            chances[position] = match.chance
    return sorted(chances, key=lambda position: -chances[position])[:MOST_PRECEDENTS]


def _digest(*facts: object) -> str:
    return hashlib.blake2b(repr(facts).encode(), digest_size=12).hexdigest()
