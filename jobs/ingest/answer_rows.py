"""Takes a sheet's answers for one clip, so that the FAQ then says what the sheet says."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from faq_store import answers, collections, comments, groups, publications, questions, sheets
from faq_store.answers import Wording
from faq_store.collections import Collection, Kind
from faq_store.database import Database
from faq_store.people import Person
from faq_store.questions import AWAITS_ASKING_PART
from faq_store.sheets import Placed, Twin
from jobs.errors import RefusedError
from jobs.files.cells import as_cell
from jobs.ingest.answer_rules import compete, is_short
from jobs.platforms.secrets import looks_secret
from nlp import thresholds
from nlp.labels import GENERAL
from nlp.language import language_of
from nlp.text import fingerprint, normalise


class Change(NamedTuple):
    """Something done, or not done, to an answer that was there. Names imported-answer-KIND."""

    kind: str
    question: str
    old: str = ""
    new: str = ""


@dataclass
class Outcome:
    tally: Counter[str] = field(default_factory=Counter)
    changes: list[Change] = field(default_factory=list)
    new_clips: list[str] = field(default_factory=list)
    """Their titles."""


class AnswerRow(NamedTuple):
    comment_id: int
    asked_at: float
    question: str
    answer: str
    is_own_comment: bool
    """Its id is a real one, so two such rows that read alike are still two comments."""
    is_exported: bool


@dataclass
class _Entry:
    """One question of the sheet, with its answer in each language."""

    question: str
    mark: str
    rows: list[AnswerRow] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    is_guessed: bool = False
    """Only the model's grouping ties it to its group, whose answer it must not overwrite."""


def take_answers(
    db: Database, by: Person, clip: Collection, rows: Sequence[AnswerRow], outcome: Outcome
) -> None:
    _Sheet(db, by, clip, outcome).take(rows)


def name_kept_answers(db: Database, comment_ids: Sequence[int], outcome: Outcome) -> None:
    """Of rows that an earlier sheet answered and this one does not. A gap deletes nothing."""
    for question in questions.of_comments(db, comment_ids):
        if question.confirmed and (kept := answers.current(db, question.group_id or 0)):
            outcome.changes.append(Change("kept", question.text, kept[0].text))


def reword(
    db: Database, by: Person, group_id: int, old: Sequence[Wording], new: str | None
) -> None:
    """The old wordings stay in the group's history."""
    if new:  # first, since an answer that has no wording for a moment is withheld from viewers
        _add_wording(db, by, group_id, new)
    answers.retire(db, [wording.id for wording in old])


def _add_wording(db: Database, by: Person, group_id: int, text: str) -> None:
    if looks_secret(text):
        raise RefusedError("secret")
    answers.add(db, group_id, language_of(text), text, by)


class _Sheet:
    def __init__(self, db: Database, by: Person, clip: Collection, outcome: Outcome) -> None:
        self.db, self.by, self.clip, self.outcome = db, by, clip, outcome
        self.history: dict[int, set[str]] = defaultdict(set)
        for wording in sheets.wordings(db, clip.id):
            self.history[wording.group_id].add(as_cell(wording.text))
        self.members: dict[int, list[Placed]] = defaultdict(list)
        self.by_comment: dict[int | None, Placed] = {}
        for question in sheets.placed(db, clip.id):
            if question.group_id in self.history:
                self.members[question.group_id].append(question)
                self.by_comment.setdefault(question.comment_id, question)
        self.titles = {group.id: group.title for group in groups.several(db, self.history)}
        self.by_answer: dict[str, int] = {}
        self.twins: dict[str, list[Twin]] = defaultdict(list)
        self.changed = False

    def take(self, rows: Sequence[AnswerRow]) -> None:
        # What the owner has since arranged in the chat stands.
        ever_said = set().union(*self.history.values())
        rows = [row for row in rows if not (self._was_tapped(row) and row.answer in ever_said)]
        at_home, homeless = self._homes(self._entries(rows))
        for group_id, entries in at_home.items():
            homeless += self._update(group_id, entries)
        for wording in sheets.wordings(self.db, self.clip.id):
            if not wording.retired_at:
                self.by_answer[as_cell(wording.text)] = wording.group_id
        for entry in homeless:
            self._settle(entry)
        if self.changed:
            everywhere = any(group.everywhere for group in groups.several(self.db, at_home))
            wide = everywhere or self.clip.kind == Kind.CHANNEL
            collections.ask_rematch(self.db, None if wide else self.clip.id)

    def _was_tapped(self, row: AnswerRow) -> bool:
        return row.comment_id in self.by_comment and self.by_comment[row.comment_id].by_a_tap

    def _entries(self, rows: Sequence[AnswerRow]) -> list[_Entry]:
        by_mark: dict[str, list[_Entry]] = defaultdict(list)
        by_content: dict[tuple[str, str], _Entry] = {}
        for row in rows:
            mark = fingerprint(question := normalise(row.question))
            if not (entry := by_content.get((mark, row.answer))):
                entry = next(iter(by_mark[mark]), None)
                rival = (
                    next((a for a in entry.answers if compete(a, row.answer)), "") if entry else ""
                )
                if rival and not (row.is_own_comment or row.is_exported):
                    raise RefusedError(
                        "file-two-answers", question=question, one=rival, other=row.answer
                    )
                if not entry or (rival and not row.is_exported):
                    self.outcome.tally["second-answers"] += bool(entry)
                    by_mark[mark].append(entry := _Entry(question, mark))
                entry.answers.append(row.answer)
                by_content[mark, row.answer] = entry
            entry.rows.append(row)
        return [entry for entries in by_mark.values() for entry in entries]

    def _homes(self, entries: Sequence[_Entry]) -> tuple[dict[int, list[_Entry]], list[_Entry]]:
        """The entries by the group that already answers their question, and the rest."""
        by_mark = {fingerprint(normalise(title)): n for n, title in self.titles.items()}
        for question in (q for found in self.members.values() for q in found if not q.by_a_tap):
            by_mark[question.fingerprint] = question.group_id
        in_sheet = {row.comment_id for entry in entries for row in entry.rows}
        marks = {entry.mark for entry in entries} - by_mark.keys()
        for twin in sheets.twins(self.db, self.clip.id, marks, thresholds.SUGGEST):
            if twin.comment_id not in in_sheet:
                self.twins[twin.fingerprint].append(twin)
        at_home, homeless = defaultdict(list), []
        for entry in entries:
            held = (self.by_comment.get(row.comment_id) for row in entry.rows)
            own = [q.group_id for q in held if q and not q.by_a_tap and q.fingerprint in entry.mark]
            if home := next(iter(own), by_mark.get(entry.mark)):
                at_home[home].append(entry)
            elif twins := self.twins.get(entry.mark):
                entry.is_guessed = not twins[-1].is_sure
                at_home[twins[-1].group_id].append(entry)
            else:
                homeless.append(entry)
        return at_home, homeless

    def _update(self, group_id: int, entries: list[_Entry]) -> list[_Entry]:
        """Returns those that leave: their answer has changed, and the others' has not."""
        history = self.history[group_id]
        staying = [entry for entry in entries if history & set(entry.answers)]
        if not staying and not self._others(group_id, entries):
            sure = [entry for entry in entries if not entry.is_guessed]
            staying = [entry for entry in entries if sure and entry.answers == sure[0].answers]
        written = {answer: entry for entry in staying for answer in entry.answers}
        for answer, entry in written.items():
            self._write(group_id, entry.question, answer, kept=set(written))
        for entry in staying:
            self._place(entry, group_id)
        stays = set(map(id, staying))
        if leaving := [entry for entry in entries if id(entry) not in stays]:
            self._part(group_id, leaving, {entry.mark for entry in staying})
        return leaving

    def _others(self, group_id: int, entries: Sequence[_Entry]) -> list[Placed]:
        """The questions that an earlier sheet gave this answer, and that these entries are not."""
        ids = {row.comment_id for entry in entries for row in entry.rows}
        marks = {entry.mark for entry in entries}
        # The title and the like say the same as the rows, unless only "Yes." brought them together.
        all_count = any(map(is_short, self.history[group_id]))
        members = [q for q in self.members[group_id] if not q.by_a_tap]
        counted = [q for q in members if q.comment_id] or (members if all_count else [])
        return [q for q in counted if q.comment_id not in ids and q.fingerprint not in marks]

    def _write(self, group_id: int, question: str, answer: str, kept: set[str]) -> None:
        current = {as_cell(w.text): w for w in answers.current(self.db, group_id)}
        if answer in current:
            return
        if answer in self.history[group_id]:  # an old file must not undo a later edit
            self.by_answer[answer] = group_id
            self.outcome.changes.append(Change("outdated", question, answer))
            return
        old = [w for text, w in current.items() if text not in kept and compete(text, answer)]
        reword(self.db, self.by, group_id, old, answer)
        self.changed = True
        if old:
            self.outcome.changes.append(Change("replaced", question, old[0].text, answer))
        elif current:
            self.outcome.changes.append(Change("beside", question, next(iter(current)), answer))
        else:
            self.outcome.tally["answers"] += 1

    def _part(self, group_id: int, leaving: Sequence[_Entry], staying: set[str]) -> None:
        """Nothing may go on giving the old answer to the questions that leave."""
        marks, members = {entry.mark for entry in leaving} - staying, self.members[group_id]
        alike = [question for question in members if question.fingerprint in marks]
        questions.delete(self.db, [question.id for question in alike if not question.comment_id])
        for question in (question for question in alike if question.comment_id):
            questions.regroup(self.db, question.id, None)
        for twin in (twin for mark in marks for twin in self.twins.get(mark, ())):
            questions.regroup(self.db, twin.id, None)
        sheets.release_guesses(self.db, [group_id])
        questions.drop_matches(self.db, group_id)
        gone = {row.comment_id for entry in leaving for row in entry.rows}
        rest = [q for q in members if q.fingerprint not in marks and q.comment_id not in gone]
        if rest and fingerprint(normalise(self.titles[group_id])) in marks:
            groups.leave_title_to_model(self.db, group_id, rest[0].text)
            publications.withhold_everywhere(self.db, group_id)
        for entry in leaving:
            other = rest[0].text if rest else self.titles[group_id]
            self.outcome.changes.append(Change("parted", entry.question, other, entry.answers[0]))

    def _settle(self, entry: _Entry) -> None:
        """Questions with the same full answer are one group."""
        shared = (self.by_answer.get(answer) for answer in entry.answers if not is_short(answer))
        if not (group_id := next(filter(None, shared), None)):
            everywhere = self.clip.kind == Kind.CHANNEL
            group_id = groups.add(
                self.db, self.clip.id, entry.question, GENERAL, everywhere=everywhere
            )
        for answer in entry.answers:
            if self.by_answer.get(answer) != group_id:
                _add_wording(self.db, self.by, group_id, answer)
                self.by_answer[answer] = group_id
                self.outcome.tally["answers"] += 1
        self._place(entry, group_id)

    def _place(self, entry: _Entry, group_id: int) -> None:
        for row in entry.rows:
            held = questions.of_comments(self.db, [row.comment_id])
            if any(question.confirmed and question.group_id == group_id for question in held):
                continue
            text = normalise(row.question)
            questions.delete(self.db, [question.id for question in held])
            questions.add(
                self.db,
                collection_id=self.clip.id,
                comment_id=row.comment_id,
                position=AWAITS_ASKING_PART,
                text=text,
                focus=text,
                fingerprint=entry.mark,
                label=GENERAL,
                asked_at=row.asked_at,
                group_id=group_id,
                confirmed=True,
                waiting=False,
            )
            comments.read_again(self.db, row.comment_id)
            self.changed = True
