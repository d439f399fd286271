"""Draws the pairs of questions that the verifier learns from."""

import random
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from nlp.cautions import opens_with_bare_yes_or_no
from nlp.clauses import passages
from nlp.protocols import Encoder, Pairing
from nlp.training.corpus import Clip
from nlp.training.minimal_pairs import Item

Lesson = tuple[Pairing, bool]
"""With whether the answer fits."""

_NEIGHBOURS = 3
_REPEATS_AMONG_NEIGHBOURS = 0.42
_ANSWER_HIDDEN = 0.35
_ANSWER_DECIDES = ("negation", "either-way")
POINTERS = (
    "",
    "",
    "https://example.com/faq#4",
    "It is in the pinned comment.",
    "I wrote all about that in the description",
    "Good question! I go through it in part 2.",
    "Thanks for watching, and sorry for the late reply. Here is what I do:",
    "See note 3 under the video",
    "ดูในคอมเมนต์ที่ปักหมุดไว้นะคะ",
    "ขอบคุณที่ติดตามครับ รายละเอียดอยู่ใต้คลิป",
    "고정 댓글 참고해주세요~",
    "안녕하세요 시청해 주셔서 감사합니다 더보기란에 적어뒀어요",
)


def from_minimal_pairs(
    items: Sequence[Item], as_read: Callable[[str], str], chance: random.Random
) -> Iterator[Lesson]:
    """Each comment against the item's question, and one of each side against a repeat."""
    for item in items:
        stand_in, *others = chance.sample(item.repeats, len(item.repeats))
        pairs = [(text, item.question, True) for text in item.repeats]
        pairs += [(text, item.question, False) for text in item.look_alikes]
        pairs += [(others[0], stand_in, True), (chance.choice(item.look_alikes), stand_in, False)]
        for asked, answered, fits in pairs:
            hidden = item.kind not in _ANSWER_DECIDES and chance.random() < _ANSWER_HIDDEN
            answer = _telling_nothing(items, chance) if hidden else item.answer
            yield Pairing(as_read(asked), as_read(answered), answer), fits


def from_clips(
    clips: Sequence[Clip],
    items: Sequence[Item],
    untuned: Encoder,
    count: int,
    chance: random.Random,
) -> list[Lesson]:
    """Repeats and the rest are both drawn by nearness, or it would learn that alike is different.

    The encoder is the untuned one, since the tuned one has learnt these very clips.
    """
    near: dict[frozenset[str], tuple[str, str, bool]] = {}
    for clip in clips:
        asked = [
            pair
            for example in clip.examples
            if example.parts
            for pair in zip(passages(example.text, example.parts), example.groups, strict=True)
        ]
        vectors = untuned.encode([text for text, _ in asked])
        ranked = np.argsort(-vectors @ vectors.T)[:, 1 : _NEIGHBOURS + 1]
        for (text, group), rows in zip(asked, ranked, strict=True):
            for other, other_group in (asked[row] for row in rows):
                near[frozenset((text, other))] = text, other, group == other_group
    repeats = round(count * _REPEATS_AMONG_NEIGHBOURS)
    drawn = []
    for fits, wanted in ((True, repeats), (False, count - repeats)):
        side = [pair for pair in near.values() if pair[2] == fits]
        drawn += chance.sample(side, min(wanted, len(side)))
    return [(Pairing(a, b, _telling_nothing(items, chance)), fits) for a, b, fits in drawn]


def _telling_nothing(items: Sequence[Item], chance: random.Random) -> str:
    """An answer may be a mere pointer, so a match must also stand on the questions alone."""
    other = chance.choice(items).answer
    if chance.random() < 0.25 and not opens_with_bare_yes_or_no(other):
        return other
    return chance.choice(POINTERS)
