"""How a file was read and what importing it does, for the chat and the command line alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.chat.catalogue import Words
from bot.chat.markup import Html, joined, shortened
from bot.chat.screens.parts import BUTTON_CHARACTERS, LINE_CHARACTERS, TITLE_CHARACTERS
from jobs.files.columns import Column
from jobs.files.links import ALL_CLIPS
from jobs.files.reading import NO_CLIP, FileContents
from jobs.ingest.answer_rows import Outcome

_ROWS_SHOWN, _MOST_LISTED, _CLIPS_NAMED = 3, 20, 10
_COUNTED = ("edited", "answers", "unchanged", "second-answers", "renumbered", "relayed")


def file_lines(words: Words, contents: FileContents, clip: str | None = None) -> list[Html]:
    """What each column was taken for, and all that was left out."""
    lines = []
    for sheet, columns in islice(contents.sheets.items(), _MOST_LISTED):
        if len(contents.sheets) > 1:
            lines.append(words("sheet-heading", name=sheet or ""))
        lines += _column_lines(words, columns)
    lines += [words("imported-sheet", name=name) for name in contents.sheets_without_text]
    lines += [words("imported-hidden-sheet", name=name) for name in contents.hidden_sheets]
    lines += [words(f"imported-{k}", count=n) for k, n in contents.findings.counts.items() if n]
    if contents.without_clip and clip == ALL_CLIPS:
        lines.append(words("imported-all-clips"))
    elif contents.without_clip and clip:
        lines.append(words("imported-no-clip", count=contents.without_clip, name=clip))
    return lines


def row_lines(words: Words, contents: FileContents) -> Iterator[Html]:
    yield words("first-rows", count=len(contents.comments))
    for row in islice(contents.comments, _ROWS_SHOWN):
        clip = {NO_CLIP: None, ALL_CLIPS: words.plain("channel-wide")}.get(row.clip or "", row.clip)
        yield joined(
            "•",
            clip and f"[{shortened(row.title or clip, BUTTON_CHARACTERS)}]",
            shortened(row.text, LINE_CHARACTERS),
            row.answer and f"→ {shortened(row.answer, LINE_CHARACTERS)}",
            by=" ",
        )


def outcome_lines(words: Words, outcome: Outcome) -> list[Html]:
    tally = outcome.tally
    kinds = Counter(change.kind for change in outcome.changes)
    shown = sorted(outcome.changes, key=lambda change: kinds[change.kind])[:_MOST_LISTED]
    lines = [
        words("imported", new=tally["new"], known=tally["known"]),
        *(words(f"imported-{name}", count=tally[name]) for name in _COUNTED if tally[name]),
    ]
    if clips := outcome.new_clips:
        names = [f'"{shortened(name, TITLE_CHARACTERS)}"' for name in clips[:_CLIPS_NAMED]]
        names += ["…"] * (len(clips) > _CLIPS_NAMED)
        lines.append(words("imported-new-clips", count=len(clips), names=", ".join(names)))
    for kind, question, old, new in shown:
        texts = {"question": question, "old": old, "new": new}
        brief = {name: shortened(text, TITLE_CHARACTERS) for name, text in texts.items()}
        lines.append(words(f"imported-answer-{kind}", **brief))
    if more := len(outcome.changes) - len(shown):
        lines.append(words("imported-more-changes", count=more))
    return lines


def field_name(words: Words, field: str | None) -> str:
    return words.plain(f"field-{field or 'none'}")


def _column_lines(words: Words, columns: Sequence[Column]) -> Iterator[Html]:
    def heading(column: Column) -> str:
        return shortened(column.heading, BUTTON_CHARACTERS)

    if used := [f"{heading(c)} → {field_name(words, c.field)}" for c in columns if c.field]:
        yield words("columns-used", columns=", ".join(used))
    if unused := [column for column in columns if not column.field]:
        yield words("columns-not-used", columns=shortened(", ".join(map(heading, unused)), 1500))
    for column in islice((c for c in unused if c.doubt not in (None, "other")), _MOST_LISTED):
        yield words(f"column-doubt-{column.doubt}", name=heading(column))
