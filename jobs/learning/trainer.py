"""Fits a candidate on what people have taught, and keeps the parts of it that are no worse.

This runs in a child process and writes only to the candidate's own folder.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from faq_store import flag_votes, votes
from faq_store.votes import Taught
from jobs.install import Install
from jobs.learning.comparison import FEWEST_TO_TELL, Comparison, best_lessons, fold_of
from jobs.learning.guesses import mark_of, read_guesses, write_guesses
from jobs.learning.review import judged_pairs
from jobs.settings import Settings
from nlp.labels import IRRELEVANT
from nlp.models import save_lessons
from nlp.pairs import PairJudge
from nlp.protocols import Networks, Question
from nlp.relevance import RELEVANT
from nlp.text import normalise

_UNLABELLED = 2000


@dataclass(frozen=True)
class Trial:
    examples: int
    comparison: Comparison | None
    """None when there are too few labels to tell."""
    improves: bool


def train_candidate(
    settings: Settings, make_networks: Callable[[], Networks], folder: Path
) -> Trial:
    install = Install(settings, make_networks)
    db, current = install.db, install.models
    taught, flagged = votes.taught(db), flag_votes.taught(db)
    examples = _examples_by_part(taught)
    examples["flagger"] = [(normalise(text), flag) for text, flag in flagged]
    folder.mkdir(parents=True)
    outcomes = {}
    for part, labelled in examples.items():
        store = flag_votes if part == "flagger" else votes
        withdrawn = {mark_of(normalise(text)) for text in store.withdrawn_texts(db)}
        limit = _UNLABELLED if labelled else 0
        unlabelled = map(normalise, votes.untaught_texts(db, limit, in_stream=part == "relevance"))
        guesses = read_guesses(install.active_folder(), part)
        outcomes[part] = best_lessons(
            getattr(current, part), guesses, labelled, list(unlabelled), withdrawn
        )
        write_guesses(folder, part, outcomes[part].guesses)
    lessons = {part: outcome.lessons for part, outcome in outcomes.items()}
    lessons["judge"] = _best_judge(install, current.judge, judged_pairs(db)).lessons
    save_lessons(lessons, folder)
    changed = {part for part in lessons if lessons[part] is not getattr(current, part).lessons}
    shown = next(filter(None, (outcome.comparison for outcome in outcomes.values())), None)
    if changed and shown and not shown.is_no_worse:  # another part goes into use; this one stays
        shown = Comparison(shown.before, shown.before)
    return Trial(len(taught) + len(flagged), shown, bool(changed))


def _examples_by_part(taught: Sequence[Taught]) -> dict[str, list[tuple[str, str]]]:
    return {
        "reader": [(normalise(row.text), row.label) for row in taught if row.label != IRRELEVANT],
        "relevance": [
            (normalise(row.text), IRRELEVANT if row.label == IRRELEVANT else RELEVANT)
            for row in taught
            if row.in_stream
        ],
    }


def _best_judge(
    install: Install, judge: PairJudge, pairs: Sequence[tuple[str, str, bool]]
) -> PairJudge:
    """It decides what is posted in the owner's name, so its lessons stand only on evidence."""
    texts = [normalise(text) for pair in pairs for text in pair[:2]]
    asked = [
        Question(text, text, vector)
        for text, vector in zip(texts, install.encoder.encode(texts), strict=True)
    ]
    examples = list(zip(asked[::2], asked[1::2], (same for *_, same in pairs), strict=True))
    test = [example for example in examples if fold_of(example[0].text) == 0]
    training = [example for example in examples if fold_of(example[0].text) != 0]
    shipped = replace(judge, lessons=None)
    if len(test) < FEWEST_TO_TELL or not training:
        return shipped
    return min(shipped, judge, judge.fitted(training), key=lambda rival: rival.surprise(test))
