"""Method B: Korean tweets on food safety (Yeom, Hwang, Hwang and Jung, 2014)."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from sklearn.base import clone
from sklearn.naive_bayes import BernoulliNB, MultinomialNB
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

from nlp.methods.bag_of_words import BagOfWords
from nlp.methods.taggers import Tagger
from nlp.posts import clean_post
from nlp.protocols import Classifier

FEATURE_SETS = {
    "A": "",
    "B": "N",
    "C": "NMI",
    "D": "P",
    "E": "PMI",
    "F": "NP",
    "G": "NPMI",
    "H": "MI",
}
"""The tags that each keeps. A is the cleaned words, untagged."""


def classifiers(tagger: Tagger | None) -> dict[str, Classifier]:
    """Without a tagger, only the set that needs none."""
    tagged = cache(lambda text: tagger(clean_post(text)) if tagger else [])

    @cache
    def tokens(tags: str, text: str) -> list[str]:
        if not tags:
            return clean_post(text).split()
        return [f"{form}/{tag}" for form, tag in tagged(text) if tag and tag in tags]

    estimators = {
        "naive Bayes": BernoulliNB(),
        "multinomial naive Bayes": MultinomialNB(),
        "SVM": LinearSVC(random_state=0, max_iter=3000),
        "decision tree": DecisionTreeClassifier(
            criterion="entropy", min_samples_leaf=2, random_state=0
        ),
    }
    return {
        f"set {name}, {kind}": BagOfWords(partial(tokens, tags), partial(_fit, estimator))
        for name, tags in FEATURE_SETS.items()
        if tagger or not tags
        for kind, estimator in estimators.items()
    }


def _fit(estimator: Any, counts: Any, labels: Sequence[str]) -> Any:
    return clone(estimator).fit(counts, labels)
