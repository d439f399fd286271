"""The shipped models, with whatever an install has been taught on top."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from nlp.flagger import Flagger
from nlp.grouping import LinkageGrouper
from nlp.lessons import Lessons
from nlp.linear import load_linears
from nlp.matching import Matcher
from nlp.pairs import PairJudge
from nlp.protocols import Networks
from nlp.reader import Reader, Reading
from nlp.relevance import RelevanceFilter
from nlp.spotter import Spotter
from nlp.version import HEADS

_TEACHABLE = ("reader", "flagger", "judge", "relevance")


@dataclass(frozen=True)
class Models:
    reader: Reader
    flagger: Flagger
    matcher: Matcher
    relevance: RelevanceFilter

    @property
    def judge(self) -> PairJudge:
        return self.matcher.judge

    @property
    def grouper(self) -> LinkageGrouper:
        return LinkageGrouper(self.judge)

    def read(self, texts: Sequence[str], known_questions: Collection[int] = ()) -> list[Reading]:
        """As the reader does, and with flags."""
        readings = self.reader.read(texts, known_questions)
        asking = [row for row, reading in enumerate(readings) if reading.parts]
        return [
            replace(reading, flags=found.flags, sensitive=found.sensitive)
            for reading, found in zip(readings, self.flagger.flag(texts, asking), strict=True)
        ]


def save_lessons(by_part: Mapping[str, Lessons | None], folder: Path) -> None:
    for part, lessons in by_part.items():
        if lessons:
            lessons.save(folder / f"{part}.safetensors")


def load_models(
    networks: Networks, folder: Path | None = None, retired: Collection[str] = ()
) -> Models:
    heads, encoder = load_linears(HEADS), networks.encoder
    taught = {
        name: Lessons.load(folder / f"{name}.safetensors") if folder else None
        for name in _TEACHABLE
    }
    spotter = Spotter(heads["spotter"])
    judge = PairJudge(heads["rarity"], heads["pairs"], taught["judge"])
    return Models(
        Reader(encoder, spotter, heads["labeller"], heads["asking"], taught["reader"], retired),
        Flagger(encoder, heads["flag first pass"], heads["flags"], taught["flagger"]),
        Matcher(judge, heads["ranking"], networks.verifier, heads["calibration"]),
        RelevanceFilter(taught["relevance"]),
    )
