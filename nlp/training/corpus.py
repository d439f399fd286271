"""Reads the model-written corpus; corpus/README.md describes its format."""

import re
from dataclasses import dataclass
from pathlib import Path

from nlp.clauses import Span
from nlp.labels import OTHER
from nlp.text import normalise

FOLDER = Path(__file__).with_name("corpus")
_MARKED = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True)
class Example:
    language: str
    text: str
    labels: tuple[str, ...]
    groups: tuple[str, ...]
    parts: tuple[Span, ...]
    """Where each group's question is asked."""

    @property
    def label(self) -> str:
        return self.labels[0] if self.labels else OTHER


@dataclass(frozen=True)
class Clip:
    name: str
    examples: tuple[Example, ...]
    folder: str
    held_out: bool
    """The encoder never sees it, so it shows later stages what a new clip looks like."""

    @property
    def parts_marked(self) -> bool:
        return self.folder != "starter"

    @property
    def grouped(self) -> bool:
        """Chatter is for telling questions from the rest; it has no clip's repeats."""
        return self.folder != "chatter"


def read_corpus(folder: Path = FOLDER) -> list[Clip]:
    held_out = (folder / "held-out.txt").read_text(encoding="utf-8").split()
    return [_read_clip(path, path.stem in held_out) for path in sorted(folder.glob("*/*.txt"))]


def _read_clip(path: Path, held_out: bool) -> Clip:
    examples: list[Example] = []
    questions: list[list[str]] = []
    for line in filter(None, path.read_text(encoding="utf-8").split("\n")[1:]):
        if line.startswith("["):
            questions = [] if line == f"[{OTHER}]" else [q.split() for q in line[1:-1].split(" + ")]
        else:
            language, marked = line.split(" ", 1)
            examples.append(_example(language, normalise(marked), questions))
    return Clip(path.stem, tuple(examples), path.parent.name, held_out)


def _example(language: str, marked: str, questions: list[list[str]]) -> Example:
    text = _MARKED.sub(r"\1", marked)
    parts = [
        (mark.start() - 2 * earlier, mark.end() - 2 * earlier - 2)
        for earlier, mark in enumerate(_MARKED.finditer(marked))
    ]
    if questions and not parts:
        parts = [(0, len(text))]
    labels, groups = (tuple(question[field] for question in questions) for field in (0, 1))
    return Example(language, text, labels, groups, tuple(parts))
