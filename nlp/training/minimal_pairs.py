"""Reads the corpus's answered questions, each with repeats and with look-alikes."""

from dataclasses import dataclass
from pathlib import Path

from nlp.labels import OTHER
from nlp.text import normalise
from nlp.training.corpus import ANY_TOPIC, FOLDER, Clip, Example, in_clips, is_held_out

# Telling these apart takes reading both questions at once, which an encoder does not.
_BEYOND_THE_ENCODER = ("direction", "negation", "timestamp", "either-way")


@dataclass(frozen=True)
class Item:
    language: str
    kind: str
    question: str
    answer: str
    repeats: tuple[str, ...]
    look_alikes: tuple[str, ...]

    @property
    def held_out(self) -> bool:
        return is_held_out(self.question)


def read_minimal_pairs(folder: Path = FOLDER / "pairs") -> list[Item]:
    return [
        _item(path.stem[:2], block.strip().split("\n"))
        for path in sorted(folder.glob("*.txt"))
        for block in path.read_text(encoding="utf-8").strip().split("\n\n")
    ]


def as_clips(items: list[Item]) -> list[Clip]:
    """For the models that read one comment at a time."""
    return [
        clip
        for held_out in (False, True)
        for clip in in_clips(
            "pairs", [_examples(item) for item in items if item.held_out == held_out], held_out
        )
    ]


def _item(language: str, lines: list[str]) -> Item:
    kind = lines[0][1:].partition("]")[0]
    [question], [answer], repeats, look_alikes = (
        tuple(normalise(line[2:]) for line in lines if line.startswith(f"{mark} "))
        for mark in "qa=x"
    )
    return Item(language, kind, question, answer, repeats, look_alikes)


def _examples(item: Item) -> list[Example]:
    groups = dict.fromkeys((item.question, *item.repeats), item.question)
    if item.kind not in _BEYOND_THE_ENCODER:
        groups |= {text: text for text in item.look_alikes}
    return [
        Example.unmarked(
            item.language,
            text,
            OTHER if item.kind == "not-asking" and group != item.question else ANY_TOPIC,
            group,
        )
        for text, group in groups.items()
    ]
