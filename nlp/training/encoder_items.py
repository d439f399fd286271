"""The texts that the encoder learns from, and what is known of each."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from nlp.clauses import passage, passages
from nlp.glossary import read_glossary
from nlp.labels import OTHER, STARTER_LABELS
from nlp.spotter import Spotter
from nlp.text import Script, script_of
from nlp.training.corpus import ANY_TOPIC, Clip

UNKNOWN = -100
_TERMS_A_CLIP, _FLAGGED_A_CLIP, _BATCH = 16, 36, 36
# The encoder only ever meets the non-questions that get past the first pass.
_HARDEST_OTHERS = 0.55
# Few, and the closest to what real comments get wrong.
_TIMES_SHOWN = {"threads": 2, "flags": 3}


@dataclass(frozen=True)
class Item:
    clip: tuple[str, int]
    passage: str
    part: str
    group: str | None = None
    labels: tuple[str, ...] = STARTER_LABELS
    """Its label is one of these."""
    flag: int = UNKNOWN

    @property
    def english(self) -> bool:
        return script_of(self.passage) == Script.OTHER


def clip_items(clips: Sequence[Clip], spotter: Spotter) -> Iterator[Item]:
    for number, clip in enumerate(clips):
        key, others = (clip.folder, number), []
        spots = spotter.spot([example.text for example in clip.examples])
        for example, spot in zip(clip.examples, spots, strict=True):
            text, spans = example.text, example.parts
            if not spans:
                others.append((spot.chance, passage(text, spot.parts[0])))
                continue
            around = passages(text, spans) if clip.parts_marked else [spot.whole_passage(text)]
            for label, group, span, seen in zip(
                example.labels, example.groups, spans, around, strict=True
            ):
                yield Item(
                    key,
                    seen,
                    text[slice(*span)] if clip.parts_marked else seen,
                    text if clip.folder == "chatter" else group,
                    STARTER_LABELS[:-1] if label == ANY_TOPIC else (label,),
                )
        share = 1 if clip.folder in ("threads", "pairs") else _HARDEST_OTHERS
        for _, text in sorted(others, reverse=True)[: round(len(others) * share)]:
            yield Item(key, text, text, labels=(OTHER,))


def flag_items(examples: Sequence[tuple[str, int]], chance: random.Random) -> Iterator[Item]:
    for number, (text, flag) in enumerate(chance.sample(examples, len(examples))):
        yield Item(("flags", number // _FLAGGED_A_CLIP), text, text, flag=flag)


def glossary_items() -> Iterator[Item]:
    """Bare terms. Neighbours in the file are relatives, and so hard to tell apart."""
    terms = [term for term in read_glossary() if term.kind != "ask" and term.forms[0]]
    for number, term in enumerate(terms):
        english, thai, korean = term.forms
        for text in (english[0], *thai[:2], *korean[:2]):
            yield Item(("glossary", number // _TERMS_A_CLIP), text, text, english[0])


def batches(items: Sequence[Item], chance: random.Random) -> list[list[int]]:
    """One pass. Each batch comes from one clip and keeps a group's members together."""
    clips: dict[tuple[str, int], dict[str | int, list[int]]] = defaultdict(dict)
    for number, item in enumerate(items):
        clips[item.clip].setdefault(item.group or number, []).append(number)
    found = []
    for (folder, _), groups in clips.items():
        for _ in range(_TIMES_SHOWN.get(folder, 1)):
            order = list(chain.from_iterable(chance.sample(list(groups.values()), len(groups))))
            size = -(-len(order) // max(1, round(len(order) / _BATCH)))
            found += [order[start : start + size] for start in range(0, len(order), size)]
    chance.shuffle(found)
    return found
