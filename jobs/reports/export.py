"""Every comment with its label, group and nearest answer."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import IO, Any

from faq_store import answers, collections, comments, groups, questions
from faq_store.collections import Collection
from faq_store.comments import Comment
from faq_store.questions import StoredQuestion
from jobs.files.tables import as_plain_cell
from jobs.install import Install
from jobs.posting.offers import next_wording
from jobs.sorting.matching import Suggestion, suggest, suggest_for_stored
from nlp import thresholds
from nlp.language import ANY_LANGUAGE, UNKNOWN_LANGUAGE
from nlp.quoting import first_quote
from nlp.text import normalise

FIELDS = (
    "id",
    "clip",
    "text",
    "label",
    "group",
    "match",
    "score",
    "suggested",
    "language",
    "flags",
    "quote",
)
_AT_ONCE = 1000


def exported_rows(install: Install, collection_id: int | None = None) -> Iterator[dict[str, Any]]:
    db, after = install.db, 0
    while batch := comments.above(db, after, _AT_ONCE, collection_id):
        after = batch[-1].id
        clips = {collection.id: collection for collection in collections.every(db)}
        asked = questions.of_comments(db, [comment.id for comment in batch])
        main = {question.comment_id: question for question in reversed(asked)}
        quotes = _quotes(clips, asked)
        for_questions = suggest_for_stored(install, list(main.values()))
        nearest = {comment_id: for_questions[question.id] for comment_id, question in main.items()}
        nearest |= _nearest_to_the_rest(
            install, [comment for comment in batch if comment.id not in main]
        )
        wordings = {g: answers.current(db, g) for g in {s.group.id for s in nearest.values() if s}}
        for comment in batch:
            question, best = main.get(comment.id), nearest.get(comment.id)
            found = wordings[best.group.id] if best else []
            chance = best.chance if best and found else 0.0
            yield {
                "id": int(comment.source_id) if comment.id_is_number else comment.source_id,
                "clip": clip.key if (clip := clips.get(comment.collection_id)) else None,
                "text": comment.text,
                "label": comment.label,
                "group": question.group_id if question else None,
                "match": next_wording(found, comment.language).text if found else None,
                "score": round(chance, 4),
                "suggested": bool(question and question.waiting and chance >= thresholds.SUGGEST),
                "language": None
                if comment.language in (UNKNOWN_LANGUAGE, ANY_LANGUAGE)
                else comment.language,
                "flags": comment.flags.split(),
                "quote": quotes.get(comment.id),
            }


def write_jsonl(rows: Iterator[dict[str, Any]], output: IO[str]) -> None:
    # These three end a line for some readers, though not for JSON.
    line_breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    output.writelines(
        json.dumps(row, ensure_ascii=False).translate(line_breaks) + "\n" for row in rows
    )


def write_csv(
    rows: Iterator[dict[str, Any]], output: IO[str], fields: Sequence[str] = FIELDS
) -> None:
    output.write("\ufeff")  # without it Excel garbles Thai and Korean
    writer = csv.writer(output)
    writer.writerow(fields)
    for row in rows:
        cells = (" ".join(cell) if isinstance(cell, list) else cell for cell in row.values())
        writer.writerow(as_plain_cell(cell) if isinstance(cell, str) else cell for cell in cells)


def _quotes(clips: dict[int, Collection], asked: Sequence[StoredQuestion]) -> dict[int | None, str]:
    """By comment, for the first of its questions that has one."""
    return {
        question.comment_id: quote
        for question in reversed(asked)
        if (clip := clips.get(question.collection_id))
        and (quote := first_quote(clip.description, clip.title, [(question.focus, question.text)]))
    }


def _nearest_to_the_rest(
    install: Install, rest: Sequence[Comment]
) -> dict[int | None, Suggestion | None]:
    """Comments that ask nothing are matched only here, so sorting never pays for it."""
    by_collection = defaultdict(list)
    for comment in rest:
        if text := normalise(comment.text):
            by_collection[comment.collection_id].append((comment.id, text))
    nearest: dict[int | None, Suggestion | None] = {}
    for collection_id, found in by_collection.items():
        if answered := groups.answered_for(install.db, collection_id):
            ids, texts = zip(*found, strict=True)
            readings = install.models.reader.read(texts, known_questions=range(len(texts)))
            asked = [reading.parts[0].question for reading in readings]
            nearest |= zip(ids, suggest(install, asked, answered), strict=True)
    return nearest
