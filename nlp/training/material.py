"""Everything that the models learn from."""

import random
from dataclasses import dataclass
from functools import cached_property

from nlp.clauses import windows
from nlp.labels import GENERAL
from nlp.spotter import Spotter
from nlp.training.corpus import Clip, Flagged
from nlp.training.flags import flag_examples
from nlp.training.minimal_pairs import Item
from nlp.training.spotter import fit_spotter


@dataclass
class Material:
    clips: list[Clip]
    items: list[Item]
    flagged: list[Flagged]

    @property
    def seen(self) -> list[Clip]:
        return [clip for clip in self.clips if not clip.held_out]

    @cached_property
    def spotter(self) -> Spotter:
        return fit_spotter(self.seen)

    def as_read(self, text: str) -> str:
        """What the models are given of a comment that asks one thing."""
        return self.spotter.spot([text])[0].whole_passage(text)

    def flag_examples(self, chance: random.Random, ordinary: int) -> list[tuple[str, int]]:
        """With so many ordinary comments, since flags are rare among real ones."""
        # Requests for a clip are among the general questions.
        texts = [e.text for clip in self.seen for e in clip.examples if GENERAL not in e.labels]
        drawn = chance.sample(texts, min(ordinary, len(texts)))
        flagged = [comment for comment in self.flagged if not comment.held_out]
        return flag_examples(flagged, [piece for text in drawn for piece in windows(text)])
