"""Reads the model-written corpus; corpus/README.md describes its format."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from nlp.clauses import Span
from nlp.flags import Flag
from nlp.labels import OTHER
from nlp.text import normalise

FOLDER = Path(__file__).with_name("corpus")
ANY_TOPIC = "any"
"""The label of a question whose topic is not known."""
_CLIP_FOLDERS = ("starter", "cooking", "other", "threads", "chatter")
_MARKED = re.compile(r"\{([^{}]+)\}")
_EXAMPLES_A_CLIP = 100


@dataclass(frozen=True)
class Example:
    language: str
    text: str
    labels: tuple[str, ...]
    groups: tuple[str, ...]
    parts: tuple[Span, ...]
    """Where each group's question is asked."""

    @classmethod
    def unmarked(cls, language: str, text: str, label: str, group: str) -> "Example":
        if label == OTHER:
            return cls(language, text, (), (), ())
        return cls(language, text, (label,), (group,), ((0, len(text)),))

    @property
    def label(self) -> str:
        return self.labels[0] if self.labels else OTHER


@dataclass(frozen=True)
class Clip:
    name: str
    examples: tuple[Example, ...]
    folder: str
    held_out: bool
    """The neural models never see it, so it shows later stages what a new clip looks like."""

    @property
    def parts_marked(self) -> bool:
        return self.folder not in ("starter", "pairs", "open")

    @property
    def grouped(self) -> bool:
        """Whether it is one clip's comments, with that clip's repeats."""
        return self.folder not in ("chatter", "pairs", "open")


@dataclass(frozen=True)
class Flagged:
    text: str
    flags: frozenset[Flag]

    @property
    def held_out(self) -> bool:
        return is_held_out(self.text)


def read_corpus(folder: Path = FOLDER) -> list[Clip]:
    held_out = (folder / "held-out.txt").read_text(encoding="utf-8").split()
    paths = (path for name in _CLIP_FOLDERS for path in sorted(folder.glob(f"{name}/*.txt")))
    return [_read_clip(path, path.stem in held_out) for path in paths]


def read_flagged(folder: Path = FOLDER / "flags") -> list[Flagged]:
    flagged, flags = [], frozenset[Flag]()
    for path in sorted(folder.glob("*.txt")):
        for line in filter(None, path.read_text(encoding="utf-8").split("\n")):
            if heading := re.fullmatch(r"\[([a-z ]+)\]", line):
                flags = frozenset(Flag(name) for name in heading[1].split() if name != "none")
            else:
                flagged.append(Flagged(normalise(line), flags))
    return flagged


def is_held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % 12 == 0


def in_clips(folder: str, runs: Sequence[Sequence[Example]], held_out: bool = False) -> list[Clip]:
    """Deals examples from no particular clip into clips, keeping each run together."""
    count = sum(map(len, runs)) // _EXAMPLES_A_CLIP + 1
    return [Clip(folder, tuple(chain(*runs[n::count])), folder, held_out) for n in range(count)]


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
