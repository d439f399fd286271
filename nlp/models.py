"""The shipped models, with whatever an install has been taught on top."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from nlp import SHIPPED
from nlp.grouping import LinkageGrouper
from nlp.lessons import Lessons
from nlp.linear import Linear, load_linears
from nlp.matching import Matcher
from nlp.pairs import PairJudge
from nlp.protocols import Encoder
from nlp.reader import Reader
from nlp.relevance import RelevanceFilter
from nlp.spotter import Spotter

HEADS = SHIPPED / "heads.safetensors"
_TEACHABLE = ("reader", "judge", "relevance")


@dataclass(frozen=True)
class Models:
    reader: Reader
    judge: PairJudge
    relevance: RelevanceFilter
    match_calibration: Linear

    @property
    def grouper(self) -> LinkageGrouper:
        return LinkageGrouper(self.judge)

    @property
    def matcher(self) -> Matcher:
        return Matcher(self.judge, self.match_calibration)


def save_lessons(by_part: Mapping[str, Lessons | None], folder: Path) -> None:
    for part, lessons in by_part.items():
        if lessons:
            lessons.save(folder / f"{part}.safetensors")


def load_models(
    encoder: Encoder, folder: Path | None = None, retired: Collection[str] = ()
) -> Models:
    heads = load_linears(HEADS)
    taught = {
        name: Lessons.load(folder / f"{name}.safetensors") if folder else None
        for name in _TEACHABLE
    }
    spotter = Spotter(heads["spotter"])
    return Models(
        Reader(encoder, spotter, heads["labeller"], heads["asking"], taught["reader"], retired),
        PairJudge(heads["rarity"], heads["pairs"], taught["judge"]),
        RelevanceFilter(taught["relevance"]),
        heads["matches"],
    )
