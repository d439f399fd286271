"""What the FAQ holds. No commenter is named in it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from faq_store import collections, questions, sheets
from faq_store.collections import Collection, Kind
from faq_store.database import Database
from jobs.errors import RefusedError, existing
from jobs.publishing.faq import Entry, entries
from jobs.reports.faq.privacy import anonymous
from nlp.language import language_of

_WORDINGS_READ = 40


@dataclass(frozen=True)
class Item:
    id: int
    question: str
    language: str
    label: str
    answers: dict[str, str]
    """By language."""
    clip: Collection
    """Where it was answered, which is what a time in the answer refers to."""
    asked: int
    also_asked: list[str]
    """Viewers' other wordings. They are only for picking key words from."""


@dataclass(frozen=True)
class Section:
    clip: Collection
    title: str
    items: list[Item]
    """Label by label, the most asked first."""

    @property
    def is_for_all_clips(self) -> bool:
        return self.clip.kind == Kind.CHANNEL


@dataclass(frozen=True)
class Naming:
    title: Callable[[Collection], str]
    labels: dict[str, str]


def clip_faq(
    db: Database, clip: Collection, shown: Sequence[Entry], names: Naming
) -> list[Section]:
    if not shown:
        raise RefusedError("no-answers")
    return [_section(db, clip, shown, names)]


def channel_faq(db: Database, names: Naming, *, everything: bool = False) -> list[Section]:
    """An answer that holds on all clips stands once, in a section for those."""
    by_clip: dict[int, dict[int, Entry]] = defaultdict(dict)
    for clip in collections.every(db):
        # Nobody but the owner knows of an unlisted or private clip.
        for entry in entries(db, clip.id) if clip.listed or everything else ():
            if entry.group.collection_id == clip.id:
                home = collections.channel_wide(db) if entry.group.everywhere else clip.id
                by_clip[home][entry.group.id] = entry
    if not by_clip:
        raise RefusedError("no-answers")
    return [
        _section(db, existing(collections.get(db, clip_id)), list(found.values()), names)
        for clip_id, found in by_clip.items()
    ]


def _section(db: Database, clip: Collection, shown: Sequence[Entry], names: Naming) -> Section:
    asked = defaultdict(list)
    for question in questions.samples(db, [entry.group.id for entry in shown], _WORDINGS_READ):
        asked[question.group_id].append(question.focus)
    origins = {n: existing(collections.get(db, n)) for n in {e.group.collection_id for e in shown}}
    commenters = {name.lstrip("@") for n in {clip.id, *origins} for name in sheets.authors(db, n)}
    items = []
    for entry in shown:
        group, answers = entry.group, dict[str, str]()
        for wording in entry.wordings:
            answers.setdefault(wording.language, wording.text)
        askers = [name.lstrip("@") for name in sheets.askers(db, group.id, _WORDINGS_READ)]
        title, *others = (anonymous(t, askers, commenters) for t in (group.title, *asked[group.id]))
        title = title or next(filter(None, others), "…")
        label, origin = names.labels[group.label], origins[group.collection_id]
        items.append(
            Item(group.id, title, language_of(title), label, answers, origin, group.asked, others)
        )
    order = list(names.labels.values())
    return Section(clip, names.title(clip), sorted(items, key=lambda i: order.index(i.label)))
