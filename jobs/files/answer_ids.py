"""The id on each row of exported answers, by which an edited row finds its wording again."""

import hashlib
import re
from typing import NamedTuple

from faq_store.answers import Wording
from jobs.files.cells import as_cell


class AnswerId(NamedTuple):
    wording_id: int
    wording_mark: str
    """Another install has other wordings under the same numbers."""
    question_mark: str

    def __str__(self) -> str:
        return f"a{self.wording_id}-{self.wording_mark}-{self.question_mark}"


def answer_id(wording: Wording, question: str) -> AnswerId:
    return AnswerId(wording.id, _mark(f"{wording.written_at} {wording.text}"), _mark(question))


def parse_answer_id(written: str) -> AnswerId | None:
    found = re.fullmatch(r"a(\d{1,15})-([\da-f]{6})-([\da-f]{6})", written)
    return AnswerId(int(found[1]), found[2], found[3]) if found else None


def _mark(text: str) -> str:
    return hashlib.sha256(as_cell(text).encode()).hexdigest()[:6]
