"""An install that costs little: one thread, no waiting for the disk, and keywords for models."""

import math
import re
from contextlib import nullcontext
from types import SimpleNamespace

import numpy as np

from jobs.install import Install
from nlp.labels import GENERAL, OTHER
from nlp.matching import Match
from nlp.protocols import Question
from nlp.reader import Part, Reading

_TOPICS = ("butter", "freeze", "oven")


class Home(Install):
    def restart(self):
        self.close()
        self._clock_read = math.inf
        self.db.execute("PRAGMA synchronous = OFF")

    def lock(self, name):
        return _Unlocked()

    @property
    def models(self):
        return KEYWORD_MODELS


class _Unlocked(nullcontext):
    def acquire(self, blocking):
        return self


def _topic(question):
    return next((word for word in _TOPICS if word in question.text), question.text)


def _read(texts, known_questions):
    readings = []
    for row, text in enumerate(texts):
        asked = re.findall(r"\w[^?]*\?", text) or [text] * (row in known_questions)
        parts = tuple(Part(Question(part, part, np.empty(0)), GENERAL) for part in asked)
        readings.append(Reading(GENERAL if "?" in text else OTHER, 1, parts))
    return readings


def _group(seeds):
    clusters = []
    for number, seed in enumerate(seeds):
        fitting = (
            earlier
            for earlier in range(number)
            if clusters[earlier] == earlier
            and _topic(seeds[earlier].questions[0]) == _topic(seed.questions[0])
            and not (
                seed.fixed or earlier in seed.apart_from or number in seeds[earlier].apart_from
            )
        )
        clusters.append(next(fitting, number))
    return clusters


def _best(asked, answers, ruled_out):
    return [
        next(
            (
                Match(number, 0.99, question.text)
                for number, answer in enumerate(answers)
                if number not in refused and _topic(question) in map(_topic, answer.examples)
            ),
            None,
        )
        for question, refused in zip(asked, ruled_out, strict=True)
    ]


KEYWORD_MODELS = SimpleNamespace(
    read=_read,
    relevance=SimpleNamespace(chances=lambda texts: np.ones(len(texts))),
    grouper=SimpleNamespace(group=_group),
    matcher=SimpleNamespace(best=_best),
)
