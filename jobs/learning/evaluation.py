"""Compares the default with the published methods on a labelled file. Nothing is stored."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from os import cpu_count
from warnings import catch_warnings

from sklearn.model_selection import StratifiedGroupKFold

from jobs.errors import RefusedError
from jobs.learning.scores import Scores, score
from jobs.platforms.incoming import Incoming
from nlp.labels import GENERAL, OTHER
from nlp.methods import korean_posts, thai_cooking
from nlp.methods.taggers import load_tagger
from nlp.models import Models
from nlp.posts import post_fingerprint
from nlp.protocols import Classifier, Grouper, Question, Seed
from nlp.text import fingerprint, normalise

Fold = tuple[list[int], list[int]]
Clusters = list[list[str]]


@dataclass(frozen=True)
class Hierarchy:
    clip: str
    label: str
    method_a: Clusters
    ours: Clusters


def contenders(models: Models, methods: Sequence[str], tagger: str | None) -> dict[str, Classifier]:
    found: dict[str, Classifier] = {}
    if "a" in methods:
        found |= {f"A: {name}": model for name, model in thai_cooking.classifiers().items()}
    if "b" in methods:
        found |= {
            f"B: {name}": model
            for name, model in korean_posts.classifiers(
                load_tagger(tagger) if tagger else None
            ).items()
        }
    if "default" in methods:
        found["default"] = models.reader
    return found


def make_folds(texts: Sequence[str], labels: Sequence[str], count: int) -> list[Fold]:
    """Duplicates share a fold, or a model would be tested on what it was trained on."""
    marks = [post_fingerprint(text) or fingerprint(text) for text in texts]
    try:
        with catch_warnings(action="ignore"):  # a label with fewer examples than folds is fine
            splits = list(
                StratifiedGroupKFold(count, shuffle=True, random_state=0).split(
                    texts, labels, marks
                )
            )
    except ValueError:
        splits = []
    if not splits or any(len({labels[row] for row in train}) < 2 for train, _ in splits):
        raise RefusedError("too-few-rows", folds=count)
    return [(train.tolist(), test.tolist()) for train, test in splits if len(test)]


def cross_validate(
    rows: Sequence[Incoming],
    classifiers: Mapping[str, Classifier],
    folds: int,
    *,
    four_classes: bool,
) -> Iterator[tuple[str, Scores]]:
    """With `four_classes`, `general` is scored as `other`, as in method A's study."""
    if unlabelled := next((row for row in rows if not row.label), None):
        raise RefusedError("file-needs-label", text=unlabelled.text[:60])
    texts, labels = [normalise(row.text) for row in rows], [row.label or "" for row in rows]

    def scored_as(label: str) -> str:
        return OTHER if four_classes and label == GENERAL else label

    splits = make_folds(texts, labels, folds)
    for name, classifier in classifiers.items():
        taught = labels if name == "default" else list(map(scored_as, labels))

        def predict(
            fold: Fold, classifier: Classifier = classifier, taught: list[str] = taught
        ) -> list[str]:
            train, test = fold
            fitted = classifier.fitted(
                [texts[row] for row in train], [taught[row] for row in train]
            )
            return fitted.classify([texts[row] for row in test])

        # The first fold runs alone, and leaves every text tokenised for the rest.
        predicted = predict(splits[0])
        with ThreadPoolExecutor(cpu_count()) as cores:
            predicted += [label for fold in cores.map(predict, splits[1:]) for label in fold]
        true = [labels[row] for _, test in splits for row in test]
        yield name, score(list(map(scored_as, true)), list(map(scored_as, predicted)))


def hierarchies(rows: Sequence[Incoming], models: Models) -> Iterator[Hierarchy]:
    """By the file's labels, or the default's where it has none. Method A drops class Others."""
    texts = [normalise(row.text) for row in rows]
    known = [number for number, row in enumerate(rows) if row.label not in (None, OTHER)]
    shelves: dict[tuple[str, str], list[tuple[str, Question]]] = defaultdict(list)
    for row, text, reading in zip(rows, texts, models.reader.read(texts, known), strict=True):
        if (label := row.label or reading.label) != OTHER:
            shelves[row.clip or "", label].append((text, reading.parts[0].question))
    for (clip, label), found in sorted(shelves.items()):
        whole = [(text, replace(question, text=text)) for text, question in found]
        theirs = [] if label == GENERAL else _clusters(thai_cooking.DbscanGrouper(), whole)
        yield Hierarchy(clip, label, theirs, _clusters(models.grouper, found))


def _clusters(grouper: Grouper, found: Sequence[tuple[str, Question]]) -> Clusters:
    clusters = defaultdict(list)
    for cluster, (text, _) in zip(
        grouper.group([Seed([question]) for _, question in found]), found, strict=True
    ):
        clusters[cluster].append(text)
    return sorted(clusters.values(), key=len, reverse=True)
