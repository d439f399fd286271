"""Fits a candidate on what people have taught, and tests it against the model in use.

A fifth of the labels, chosen by their text's hash, is never trained on. This runs in a child
process and writes only to the candidate's own folder.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from faq_store import votes
from faq_store.votes import Taught
from jobs.install import Install
from jobs.learning.review import judged_pairs
from jobs.learning.scores import Scores, score
from jobs.settings import Settings
from nlp.labels import IRRELEVANT
from nlp.pairs import PairJudge
from nlp.protocols import Classifier, Encoder, Question
from nlp.relevance import RELEVANT
from nlp.text import fingerprint, normalise

FEWEST_TO_HOLD_BACK, FEWEST_TO_TELL = 40, 10
_UNLABELLED = 2000
_TRAINED_ON = "trained-on.txt"


@dataclass(frozen=True)
class Trial:
    examples: int
    pairs: int
    before: Scores | None
    after: Scores | None
    """None when there are too few labels to tell."""
    improves: bool


def train_candidate(settings: Settings, make_encoder: Callable[[], Encoder], folder: Path) -> Trial:
    install = Install(settings, make_encoder)
    db, current, active = install.db, install.models, install.active_folder()
    seen = set(map(int, (active / _TRAINED_ON).read_text().split())) if active else set()
    taught = [replace(row, text=normalise(row.text)) for row in votes.taught(db)]
    held_back = {_hash(row.text) for row in taught if is_held_back(row.text)} - seen
    if len(taught) < FEWEST_TO_HOLD_BACK:
        held_back = set()
    candidate, outcomes = current, []
    topics = [row for row in taught if row.label != IRRELEVANT]
    posts = [
        replace(r, label=r.label if r.label == IRRELEVANT else RELEVANT)
        for r in taught
        if r.in_stream
    ]
    for name, rows in (("reader", topics), ("relevance", posts)):
        training = [row for row in rows if _hash(row.text) not in held_back]
        if not training:
            if getattr(current, name).lessons:  # everything that it was taught has been withdrawn
                candidate = replace(
                    candidate, **{name: replace(getattr(current, name), lessons=None)}
                )
            continue
        unlabelled = list(
            map(normalise, votes.untaught_texts(db, _UNLABELLED, in_stream=name == "relevance"))
        )
        fitted = getattr(current, name).fitted(
            [r.text for r in training], [r.label for r in training], unlabelled
        )
        test = [row for row in rows if _hash(row.text) in held_back]
        before, after = (_tested(model, test) for model in (getattr(current, name), fitted))
        outcomes.append((before, after))
        if not (before and after) or after.is_no_worse_than(before):
            candidate = replace(candidate, **{name: fitted})
    pairs = judged_pairs(db)
    candidate = replace(candidate, judge=_better_judge(install, current.judge, pairs))
    folder.mkdir(parents=True)
    candidate.save_lessons(folder)
    trained = seen | {_hash(row.text) for row in taught} - held_back
    (folder / _TRAINED_ON).write_text(" ".join(map(str, sorted(trained))))
    improves = any(
        getattr(candidate, part) is not getattr(current, part)
        for part in ("reader", "relevance", "judge")
    )
    return Trial(len(taught), len(pairs), *(outcomes[0] if outcomes else (None, None)), improves)


def is_held_back(text: str) -> bool:
    return _hash(text) % 5 == 0


@cache
def _hash(text: str) -> int:
    return zlib.crc32(fingerprint(text).encode())


def _tested(model: Classifier, test: Sequence[Taught]) -> Scores | None:
    if len(test) < FEWEST_TO_TELL:
        return None
    return score([row.label for row in test], model.classify([row.text for row in test]))


def _better_judge(
    install: Install, judge: PairJudge, pairs: Sequence[tuple[str, str, bool]]
) -> PairJudge:
    """The judge decides what is posted in the owner's name, so it changes only on evidence."""
    texts = [normalise(text) for pair in pairs for text in pair[:2]]
    asked = [
        Question(text, text, vector)
        for text, vector in zip(texts, install.encoder.encode(texts), strict=True)
    ]
    examples = list(zip(asked[::2], asked[1::2], (same for *_, same in pairs), strict=True))
    test = [example for example in examples if is_held_back(example[0].text)]
    training = [example for example in examples if not is_held_back(example[0].text)]
    if len(test) < FEWEST_TO_TELL or not training:
        return judge
    fitted = judge.fitted(training)
    return fitted if fitted.surprise(test) < judge.surprise(test) else judge
