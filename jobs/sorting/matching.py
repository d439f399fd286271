"""Finds each waiting question the nearest answer, and the chance that it is right."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from faq_store import answers, collections, groups, judgements, questions
from faq_store.database import Database, transaction
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.install import Install
from jobs.sorting.encoding import encoded
from nlp import thresholds
from nlp.cautions import opens_with_bare_yes_or_no
from nlp.matching import Answer
from nlp.protocols import Question
from nlp.text import normalise

_AT_ONCE = 100
_EXAMPLES = 60


@dataclass(frozen=True)
class Suggestion:
    group: Group
    chance: float
    closest: str
    """The earlier question that it most resembles."""


def suggest(
    install: Install,
    asked: Sequence[Question],
    answered: Sequence[Group],
    refused: Sequence[Collection[int]] = (),
) -> list[Suggestion | None]:
    """Only questions that a person placed speak for an answer, so a wrong guess breeds none."""
    if not (answered and asked):
        return [None] * len(asked)
    position = {group.id: number for number, group in enumerate(answered)}
    samples = questions.samples(install.db, position, _EXAMPLES, confirmed=True)
    examples: list[dict[str, Question]] = [{} for _ in answered]
    for sample, question in zip(samples, encoded(install.encoder, samples).values(), strict=True):
        examples[position[sample.group_id or 0]][sample.fingerprint] = question
    for group, found in zip(answered, examples, strict=True):
        if not found:
            title = normalise(group.title)
            found[title] = Question(title, title, install.encoder.encode([title])[0])
    ruled_out = [
        {position[g] for g in ids if g in position} for ids in refused or [()] * len(asked)
    ]
    texts = answers.current_texts(install.db, position)
    known = [
        Answer(_most_particular(texts[group.id]), list(found.values()))
        for group, found in zip(answered, examples, strict=True)
    ]
    matches = install.models.matcher.best(asked, known, ruled_out)
    return [Suggestion(answered[m.answer], m.chance, m.closest) if m else None for m in matches]


def _most_particular(wordings: Sequence[str]) -> str:
    """A bare yes or no fits fewer questions, and whichever wording goes out has to fit."""
    return normalise(max(wordings, key=opens_with_bare_yes_or_no, default=""))


def suggest_for_stored(
    install: Install, stored: Sequence[StoredQuestion]
) -> dict[int, Suggestion | None]:
    """By question id."""
    db = install.db
    by_collection = defaultdict(list)
    for question in stored:
        by_collection[question.collection_id].append(question)
    found: dict[int, Suggestion | None] = dict.fromkeys(question.id for question in stored)
    for collection_id, batch in by_collection.items():
        if not (answered := {group.id: group for group in groups.answered_for(db, collection_id)}):
            continue
        guessed, on_cards = [], _shown_when_answered(db, batch, answered)
        for question in batch:
            if (question.confirmed or question in on_cards) and question.group_id in answered:
                found[question.id] = Suggestion(answered[question.group_id], 1, question.text)
            else:
                guessed.append(question)
        asked = encoded(install.encoder, guessed)
        refused = judgements.refusals(db, [question.comment_id for question in guessed])
        ruled_out = [refused[question.comment_id] for question in guessed]
        suggestions = suggest(install, list(asked.values()), list(answered.values()), ruled_out)
        found |= zip(asked, suggestions, strict=True)
    return found


def _shown_when_answered(
    db: Database, batch: Sequence[StoredQuestion], answered: Collection[int]
) -> set[StoredQuestion]:
    """Those whose very words the owner wrote the group's answer for: no model may doubt that.

    The words are kept as a written question. Whatever was asked after it is judged as usual.
    """
    group_ids = {q.group_id for q in batch if q.group_id is not None and q.group_id in answered}
    kept = {(n, seen.text): seen.id for n in group_ids for seen in questions.written(db, n)}
    return {q for q in batch if q.id < kept.get((q.group_id or 0, q.text), 0)}


def match_questions(install: Install, batch: Sequence[StoredQuestion]) -> None:
    db = install.db
    found = suggest_for_stored(install, batch)
    with transaction(db):
        refused = judgements.refusals(db, [question.comment_id for question in batch])
        ignored = {g.id for g in groups.several(db, {q.group_id or 0 for q in batch}) if g.ignored}
        editions = {
            g.id: g.edition for g in groups.several(db, {s.group.id for s in found.values() if s})
        }
        for question in set(batch) & set(questions.several(db, found)):
            best = found[question.id]
            if best and editions.get(best.group.id) != best.group.edition:
                continue  # its answer changed while the model thought, so it is matched again
            if not best or best.group.id in refused[question.comment_id]:
                questions.record_match(db, question.id, None, 0)
                continue
            questions.record_match(db, question.id, best.group.id, best.chance)
            if best.chance >= thresholds.SUGGEST and question.group_id not in ignored:
                questions.place(db, question.id, best.group.id)


def match_waiting_questions(install: Install) -> bool:
    """One batch; False when there was none."""
    db = install.db
    if batch := questions.unmatched(db, _AT_ONCE):
        match_questions(install, batch)
        return True
    for collection_id in collections.to_rematch(db):
        with transaction(db):
            questions.unmatch(db, collection_id)
            collections.finish_rematch(db, collection_id)
        return True
    return False
