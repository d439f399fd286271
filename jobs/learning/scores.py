"""Precision, recall and F1 for each label."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple


class LabelScore(NamedTuple):
    precision: float
    recall: float
    f1: float
    examples: int


@dataclass(frozen=True)
class Scores:
    by_label: dict[str, LabelScore]
    confusion: list[list[int]]
    """Rows are true labels and columns predicted ones, both in the order of `by_label`."""

    @property
    def macro(self) -> LabelScore:
        precisions, recalls, f1s, examples = zip(
            *(s for s in self.by_label.values() if s.examples), strict=True
        )
        return LabelScore(fmean(precisions), fmean(recalls), fmean(f1s), sum(examples))

    @property
    def right(self) -> int:
        return sum(row[number] for number, row in enumerate(self.confusion))


def score(true: Sequence[str], predicted: Sequence[str]) -> Scores:
    from sklearn.metrics import precision_recall_fscore_support

    labels = sorted({*true, *predicted})
    columns = precision_recall_fscore_support(true, predicted, labels=labels, zero_division=0)
    pairs = Counter(zip(true, predicted, strict=True))
    return Scores(
        {
            label: LabelScore(float(p), float(r), float(f), int(n))
            for label, p, r, f, n in zip(labels, *columns, strict=True)
        },
        [[pairs[row, column] for column in labels] for row in labels],
    )
