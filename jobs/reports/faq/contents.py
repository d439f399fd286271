"""What the FAQ holds. No commenter is named in it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from faq_store import collections, publications, questions, sheets
from faq_store.collections import Collection, Kind
from faq_store.database import Database
from jobs.errors import RefusedError, existing
from jobs.publishing.faq import Entry, entries, wordings_for_all
from jobs.reports.faq.privacy import anonymous
from nlp.language import language_of

_WORDINGS_READ, _CHARACTERS_READ = 40, 500


@dataclass(frozen=True)
class Item:
    id: int
    question: str
    language: str
    label: str
    answers: dict[str, str]
    """By language."""
    clip: Collection | None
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
    """An answer that holds on all clips stands once, unless it is withheld on any."""
    withheld = set() if everything else publications.withheld(db)
    withheld_somewhere = {group_id for _, group_id in withheld}
    by_clip: dict[int, list[Entry]] = defaultdict(list)
    for clip in collections.every(db):
        for group in sheets.answered_groups(db, clip.id):
            entry = Entry(group, wordings_for_all(db, group))
            if group.everywhere:
                if group.id not in withheld_somewhere:
                    by_clip[collections.channel_wide(db)].append(entry)
            elif (clip.listed or everything) and (clip.id, group.id) not in withheld:
                by_clip[clip.id].append(entry)
    if not by_clip:
        raise RefusedError("no-answers")
    return [
        _section(db, existing(collections.get(db, clip_id)), found, names)
        for clip_id, found in by_clip.items()
    ]


def not_withheld(db: Database, clip: Collection) -> list[Entry]:
    """An answer from another clip follows that clip's tick, until it has one here."""
    withheld, decided = publications.withheld(db), publications.on_clip(db, clip.id)
    return [
        entry
        for entry in entries(db, clip.id)
        if (
            decided[entry.group.id].shown
            if entry.group.id in decided
            else (entry.group.collection_id, entry.group.id) not in withheld
        )
    ]


def _section(db: Database, clip: Collection, shown: Sequence[Entry], names: Naming) -> Section:
    asked = defaultdict(list)
    for question in questions.samples(db, [entry.group.id for entry in shown], _WORDINGS_READ):
        asked[question.group_id].append(question.focus[:_CHARACTERS_READ])
    origins = {n: existing(collections.get(db, n)) for n in {e.group.collection_id for e in shown}}
    commenters = {name.lstrip("@") for n in {clip.id, *origins} for name in sheets.authors(db, n)}
    # A time in an answer must not give away the address of an unlisted clip.
    origins = {n: origin for n, origin in origins.items() if origin.listed or n == clip.id}
    items = []
    for entry in shown:
        group, said = entry.group, dict[str, str]()
        for wording in entry.wordings:
            said.setdefault(wording.language, wording.text)
        askers = [name.lstrip("@") for name in sheets.askers(db, group.id, _WORDINGS_READ)]
        title, *others = (anonymous(t, askers, commenters) for t in (group.title, *asked[group.id]))
        title = title or next(filter(None, others), "…")
        label, origin = names.labels[group.label], origins.get(group.collection_id)
        items.append(
            Item(group.id, title, language_of(title), label, said, origin, group.asked, others)
        )
    order = list(names.labels.values())
    return Section(clip, names.title(clip), sorted(items, key=lambda i: order.index(i.label)))
