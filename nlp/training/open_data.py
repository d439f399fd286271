"""Real, openly licensed comments, for telling questions from the rest."""

import csv
import json
import random
from pathlib import Path

from nlp.labels import GENERAL, OTHER
from nlp.text import normalise
from nlp.training.corpus import ANY_TOPIC, Clip, Example, in_clips


def read_wisesight(path: Path) -> list[Clip]:
    """Its neutral class holds questions too, so only praise and complaints count as statements."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    questions = [row["texts"] for row in rows if row["category"] == "q"]
    statements = [row["texts"] for row in rows if row["category"] in ("pos", "neg")]
    return _sampled("th", {GENERAL: (questions, 600), OTHER: (statements, 3000)})


def read_sight(path: Path) -> list[Clip]:
    """Comments on lectures. Only those whose punctuation agrees with their label are taken."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=" "))
    by_label: dict[tuple[bool, bool], list[str]] = {}
    for row in rows:
        if row["comment"].isascii():
            confused = row["annotator_openaichat_v8_confusion"] == "1.0"
            by_label.setdefault((confused, "?" in row["comment"]), []).append(row["comment"])
    return _sampled(
        "en", {ANY_TOPIC: (by_label[True, True], 900), OTHER: (by_label[False, False], 1800)}
    )


def _sampled(language: str, by_label: dict[str, tuple[list[str], int]]) -> list[Clip]:
    chance, examples = random.Random(0), []
    for label, (texts, most) in by_label.items():
        fitting = sorted({text for text in map(normalise, texts) if 5 < len(text) < 250})
        chance.shuffle(fitting)
        examples += [[Example.unmarked(language, text, label, text)] for text in fitting[:most]]
    chance.shuffle(examples)
    return in_clips("open", examples)
