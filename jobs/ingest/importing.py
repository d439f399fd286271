"""Imports files: all of them, or nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice

from faq_store import collections, comments, sheets, votes
from faq_store.collections import Kind
from faq_store.comments import Comment, LabelledBy, Source
from faq_store.database import Database, transaction
from faq_store.people import Person
from jobs.errors import RefusedError, existing
from jobs.files.links import ALL_CLIPS, clip_key
from jobs.files.reading import NO_CLIP, FileContents
from jobs.files.spool import Spool
from jobs.ingest import numbering
from jobs.ingest.answer_edits import take_edits
from jobs.ingest.answer_rows import AnswerRow, Outcome, name_kept_answers, take_answers
from jobs.ingest.storing import store
from jobs.platforms.incoming import Incoming
from nlp.labels import asks_something
from nlp.posts import is_relayed, post_fingerprint

LabelFinder = Callable[[str], str]
"""From a label as someone wrote it to its key; raises if there is no such label."""
_AT_ONCE = 5000


def import_files(
    db: Database,
    by: Person,
    files: Iterable[tuple[FileContents, str]],
    find_label: LabelFinder,
    *,
    dry_run: bool = False,
) -> Outcome:
    """Each file comes with the clip for its rows that name none."""
    outcome = Outcome()
    with suppress(_DryRunError), transaction(db):
        for contents, default_clip in files:
            _Import(db, by, cache(find_label), outcome, default_clip).take(contents)
        if dry_run:
            raise _DryRunError
    return outcome


def import_comments(
    db: Database, by: Person, files: Iterable[Iterable[Incoming]], find_label: LabelFinder
) -> Counter[str]:
    """Rows that come from no file, and name their clips."""
    whole = [FileContents("", ids_are_vouched_for=True, comments=Spool(rows)) for rows in files]
    return import_files(db, by, [(contents, "") for contents in whole], find_label).tally


def usual_clip(db: Database, contents: FileContents, others: Sequence[FileContents] = ()) -> str:
    """Where rows that name no clip go when nobody is asked. `others` are imported with it."""
    if contents.answers_without_clip and contents.without_clip < len(contents.comments):
        raise RefusedError("file-some-without-clip", count=contents.answers_without_clip)
    if not contents.is_sheet_of_answers:
        return contents.name
    if len(contents.sheets) > 1:
        raise RefusedError("file-sheets-without-clip", names=", ".join(map(str, contents.sheets)))
    namesake = any(o.name == contents.name and not o.is_sheet_of_answers for o in others)
    return contents.name if namesake or _known_clips(db).get(contents.name) else ALL_CLIPS


def import_training_rows(db: Database, rows: Iterable[Incoming], find_label: LabelFinder) -> int:
    """Labelled texts to learn from that are nobody's comments. Returns how many were new."""
    key_of, new = cache(find_label), 0
    with transaction(db):
        for row in rows:
            if not row.label:
                raise RefusedError("file-needs-label", text=row.text[:60])
            new += votes.add_training_row(db, row.text, key_of(row.label))
    return new


def label_test(find_label: LabelFinder) -> Callable[[str], bool]:
    def is_label(written: str) -> bool:
        try:
            return bool(find_label(written))
        except RefusedError:
            return False

    return is_label


def without_relayed_posts(rows: Sequence[Incoming], seen: Iterable[str] = ()) -> list[Incoming]:
    """Drops retweets, links to the news, and posts that repeat one another or a text in `seen`."""
    fingerprints = set(map(post_fingerprint, seen))
    kept = []
    for row in rows:
        if row.is_post:
            if is_relayed(row.text) or (mark := post_fingerprint(row.text)) in fingerprints:
                continue
            fingerprints.add(mark)
        kept.append(row)
    return kept


class _DryRunError(Exception):
    """Rolls the transaction back."""


def _known_clips(db: Database) -> dict[str, str]:
    """Their keys, by key, by the video in a key that is a link, and by a title of their own."""
    clips = [clip for clip in collections.every(db) if clip.kind == Kind.CLIP]
    titles = Counter(clip.title for clip in clips)
    return (
        {clip.title: clip.key for clip in clips if titles[clip.title] == 1}
        | {clip_key(clip.key): clip.key for clip in clips}
        | {clip.key: clip.key for clip in clips}
    )


class _Import:
    """One file, a batch of rows at a time."""

    def __init__(
        self, db: Database, by: Person, find_label: LabelFinder, outcome: Outcome, default_clip: str
    ) -> None:
        self.db, self.by, self.find_label, self.outcome = db, by, find_label, outcome
        self.clips = _known_clips(db) | {NO_CLIP: default_clip}
        self.answered: dict[int, list[AnswerRow]] = defaultdict(list)

    def take(self, contents: FileContents) -> None:
        renumbered = {} if contents.ids_are_vouched_for else self._renumbered(contents)
        self.outcome.tally["renumbered"] += len(renumbered)
        has_answer_column = any(column.field == "answer" for column in contents.columns)
        owners_replies: Spool[Incoming] = Spool()
        for clip, batch in _by_clip(numbering.with_ids(self._rows(contents), renumbered)):
            self._store(collection_id := self._collection(clip, batch), batch)
            if has_answer_column:
                gaps = (row.id or "" for row in batch if not row.answer)
                stored = comments.by_source_ids(self.db, collection_id, gaps)
                name_kept_answers(self.db, [comment.id for comment in stored], self.outcome)
            for row in (row for row in batch if row.by_owner and row.parent):
                owners_replies.append(row)
        if len(contents.comments) > _AT_ONCE:  # a reply may have come before its thread
            for clip, batch in _by_clip(owners_replies):
                store(self.db, self._collection(clip, batch), Source.FILE, batch)
        for key, description in contents.findings.descriptions.items():
            if described := collections.by_key(self.db, Kind.CLIP, self.clips.get(key, key)):
                sheets.describe(self.db, described.id, description)
        for collection_id, rows in self.answered.items():
            collection = existing(collections.get(self.db, collection_id))
            take_answers(self.db, self.by, collection, rows, self.outcome)

    def _on_clips(self, contents: FileContents) -> Iterator[Incoming]:
        for row in contents.comments:
            clip = self.clips.get(row.clip or "", row.clip)
            yield row if clip == row.clip else replace(row, clip=clip)

    def _rows(self, contents: FileContents) -> Iterator[Incoming]:
        posts, exported = [], []
        for row in self._on_clips(contents):
            if row.is_post:
                posts.append(row)
            elif row.answer_id:
                exported.append(row)
            else:
                yield row
        kept = without_relayed_posts(posts)
        self.outcome.tally["relayed"] += len(posts) - len(kept)
        yield from kept
        yield from take_edits(self.db, self.by, exported, self.outcome)

    def _renumbered(self, contents: FileContents) -> dict[str, list[tuple[str, str]]]:
        """The clips whose stored comments this file's ids would overwrite, with those comments."""
        if not comments.last_id(self.db):
            return {}
        short = (r for r in self._on_clips(contents) if r.id and numbering.is_short(r.id))
        compared: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        for (kind, key), batch in _by_clip(short):
            if clip := collections.by_key(self.db, kind, key):
                texts = {row.id or "": row.text for row in batch}
                compared[key, clip.id].update(
                    numbering.compare(stored.source_id, stored.text, texts[stored.source_id])
                    for stored in comments.by_source_ids(self.db, clip.id, texts)
                )
        return {
            key: sheets.imported_texts(self.db, clip_id, numbering.LONGEST_SHORT_ID)
            for (key, clip_id), found in compared.items()
            if numbering.is_numbered_afresh(found)
        }

    def _collection(self, clip: tuple[Kind, str], batch: Sequence[Incoming]) -> int:
        title = next((row.title for row in batch if row.title), None)
        if clip[0] == Kind.CLIP and not collections.by_key(self.db, *clip):
            self.outcome.new_clips.append(title or clip[1])
        return collections.ensure(self.db, *clip, None if clip[0] == Kind.CHANNEL else title)

    def _store(self, collection_id: int, batch: Sequence[Incoming]) -> None:
        self.outcome.tally.update(store(self.db, collection_id, Source.FILE, batch))
        judged = {row.id or "": row for row in batch if row.label or row.answer}
        for comment in sorted(
            comments.by_source_ids(self.db, collection_id, judged), key=lambda comment: comment.id
        ):
            row = judged[comment.source_id]
            if row.label and (asks_something(self.find_label(row.label)) or not row.answer):
                _take_label(self.db, self.by, comment, self.find_label(row.label))
            if row.answer:
                self.answered[collection_id].append(
                    AnswerRow(
                        comment.id,
                        comment.published_at,
                        comment.text,
                        row.answer,
                        is_own_comment=numbering.is_real(comment.source_id),
                        is_exported=bool(row.answer_id),
                    )
                )


def _by_clip(rows: Iterable[Incoming]) -> Iterator[tuple[tuple[Kind, str], list[Incoming]]]:
    rows = iter(rows)
    while chunk := list(islice(rows, _AT_ONCE)):
        batches = defaultdict(list)
        for row in chunk:
            kind = Kind.CHANNEL if row.clip == ALL_CLIPS else Kind.CLIP
            batches[Kind.STREAM if row.is_post else kind, row.clip or ""].append(row)
        yield from batches.items()


def _take_label(db: Database, by: Person, comment: Comment, label: str) -> None:
    """An old file, imported again, does not undo what the owner has said since."""
    if comment.labelled_by != LabelledBy.OWNER:
        votes.cast(db, comment.id, by, label)
        comments.set_label(db, comment.id, label, LabelledBy.OWNER)
        comments.read_again(db, comment.id)
