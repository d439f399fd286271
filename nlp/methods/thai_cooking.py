"""Method A: comment management for Thai cooking clips."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import snowballstemmer
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from pythainlp.corpus import thai_stopwords
from sklearn.base import clone
from sklearn.cluster import DBSCAN
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.naive_bayes import MultinomialNB

from nlp.grouping import Linkage
from nlp.methods.bag_of_words import BagOfWords
from nlp.protocols import Classifier, Seed
from nlp.text import words

BEST_WORDS = 800
_SMOTE_NEIGHBOURS = 5


@cache
def content_words(text: str) -> list[str]:
    """Longest-matching segmentation without stop words. Only English has a stemmer."""
    stop_words, stemmer = thai_stopwords(), snowballstemmer.stemmer("english")
    kept = (
        word
        for word in words(text, engine="longest")
        if word not in stop_words and word not in ENGLISH_STOP_WORDS
    )
    return [stemmer.stemWord(word) if word.isascii() else word for word in kept]


def classifiers() -> dict[str, Classifier]:
    estimators = {
        "naive Bayes": MultinomialNB(),
        "random forest": RandomForestClassifier(random_state=0),
    }
    return {
        f"{name}{' + SMOTE' if smote else ''}": BagOfWords(
            content_words, partial(_fit, estimator, smote)
        )
        for name, estimator in estimators.items()
        for smote in (False, True)
    }


def _fit(estimator: Any, smote: bool, counts: Any, labels: Sequence[str]) -> Any:
    steps = [SelectKBest(chi2, k=min(BEST_WORDS, counts.shape[1]))]
    sizes = Counter(labels)
    # SMOTE draws between neighbours, so a class of one stays as it is.
    if (
        smote
        and len(sizes) > 1
        and (wanted := {label: max(sizes.values()) for label, size in sizes.items() if size > 1})
    ):
        neighbours = min(_SMOTE_NEIGHBOURS, min(sizes[label] for label in wanted) - 1)
        steps.append(SMOTE(sampling_strategy=wanted, k_neighbors=neighbours, random_state=0))
    return make_pipeline(*steps, clone(estimator)).fit(counts, labels)


@dataclass(frozen=True)
class DbscanGrouper:
    """On TF-IDF of the content words. What DBSCAN calls noise stays alone."""

    distance: float = 0.5

    def group(self, seeds: Sequence[Seed]) -> list[int]:
        texts = [
            [word for question in seed.questions for word in content_words(question.text)]
            for seed in seeds
        ]
        linkage = Linkage(seeds)
        if any(texts):
            rows = TfidfVectorizer(analyzer=list).fit_transform(texts)
            first: dict[int, int] = {}
            for seed, cluster in enumerate(
                DBSCAN(self.distance, min_samples=2, metric="cosine").fit_predict(rows)
            ):
                if cluster >= 0:
                    linkage.join(first.setdefault(cluster, seed), seed)
        return [linkage.root(seed) for seed in range(len(seeds))]
