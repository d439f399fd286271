"""Charts as PNG, in fonts that have Thai and Korean."""

import io
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache

import fontpkg
import matplotlib
import pylopdf_fonts_ko
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

_drawing = threading.Lock()  # matplotlib's settings are global


def stacked_bars(title: str, columns: Sequence[str], series: Mapping[str, Sequence[int]]) -> bytes:
    picture = io.BytesIO()
    with _chart(picture, title, 4) as axes:
        floor = [0] * len(columns)
        bars = []
        for values in series.values():
            bars.append(axes.bar(columns, values, bottom=floor))
            floor = [low + value for low, value in zip(floor, values, strict=True)]
        axes.tick_params(axis="x", labelrotation=60)
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))
        axes.legend(bars, list(series), loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return picture.getvalue()


def score_bars(title: str, scores: Mapping[str, float]) -> bytes:
    picture = io.BytesIO()
    with _chart(picture, title, 1.2 + 0.26 * len(scores)) as axes:
        axes.bar_label(axes.barh(list(scores), list(scores.values())), fmt="%.3f", padding=3)
        axes.set(xlim=(0, 1), ylim=(len(scores) - 0.4, -0.6))
    return picture.getvalue()


def confusion_matrix(
    title: str, names: Sequence[str], counts: Sequence[Sequence[int]], sides: tuple[str, str]
) -> bytes:
    """`sides` names the rows and the columns."""
    picture = io.BytesIO()
    with _chart(picture, title, 5.5) as axes:
        axes.imshow(counts, cmap="Blues", vmax=1.8 * max(map(max, counts)))
        axes.set_xticks(range(len(names)), names, rotation=30, ha="right")
        axes.set_yticks(range(len(names)), names)
        axes.set(ylabel=sides[0], xlabel=sides[1])
        for row, cells in enumerate(counts):
            for column, count in enumerate(cells):
                axes.text(column, row, str(count), ha="center", va="center")
    return picture.getvalue()


@contextmanager
def _chart(picture: io.BytesIO, title: str, height: float) -> Iterator[Axes]:
    with (
        _drawing,
        matplotlib.rc_context(
            {"font.family": _font_families(), "text.parse_math": False, "font.size": 11}
        ),
    ):
        figure = Figure(figsize=(7, height), dpi=130, layout="constrained")
        axes = figure.subplots()
        axes.set_title(title)
        axes.spines[["top", "right"]].set_visible(False)
        yield axes
        figure.savefig(picture, format="png")


@cache
def _font_families() -> list[str]:
    paths = [fontpkg.path("Sarabun"), pylopdf_fonts_ko.sans_path()]
    for path in paths:
        font_manager.fontManager.addfont(path)
    return [*(font_manager.FontProperties(fname=path).get_name() for path in paths), "DejaVu Sans"]
