"""Real Thai from the Wisesight Sentiment Corpus (CC0), for telling questions from the rest."""

import json
import random
from pathlib import Path

from nlp.labels import GENERAL
from nlp.text import normalise
from nlp.training.corpus import Clip, Example

_STATEMENTS, _LONGEST, _A_CLIP = 3000, 250, 120


def read_wisesight(path: Path) -> list[Clip]:
    """Its neutral class holds questions too, so only praise and complaints count as statements."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    random.Random(0).shuffle(rows)
    texts = [(normalise(row["texts"]), row["category"]) for row in rows]
    texts = [(text, category) for text, category in texts if 5 < len(text) < _LONGEST]
    examples = [
        Example("th", text, (GENERAL,), (text,), ((0, len(text)),))
        for text, category in texts
        if category == "q"
    ]
    examples += [
        Example("th", text, (), (), ()) for text, category in texts if category in ("pos", "neg")
    ][:_STATEMENTS]
    clips = len(examples) // _A_CLIP + 1
    return [Clip("wisesight", tuple(examples[n::clips]), "chatter", False) for n in range(clips)]
