"""The quality figures. A `system` takes rows without labels, and returns its export by id."""

import csv
import hashlib
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean
from typing import Any

Row = dict[str, Any]
System = Callable[[list[Row]], dict[str, Row]]
TOPICS = ("how_to", "ingredients", "tools")
FLAGS = ("harm", "health", "mistake", "request", "spam")
ANSWERED_ON_THE_FIRST_DAY = 5
SENT_UNSEEN = 0.97


def unlabelled(row: Row) -> Row:
    return {key: row[key] for key in ("id", "clip", "title", "text")}


def placeholder(number: int) -> str:
    """The labelled sets have no answers, so this one says nothing about its question."""
    return f"Saved answer number {number}, as the owner of the clip wrote it."


def share(flags: Iterable[bool]) -> float:
    count = Counter(flags)
    return count[True] / max(1, count.total())


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def shuffled(rows: list[Row]) -> list[Row]:
    """A fixed order that says nothing about the labels."""
    return sorted(rows, key=lambda row: digest(row["id"]))


def by_clip(rows: list[Row]) -> list[list[Row]]:
    clips = defaultdict(list)
    for row in rows:
        clips[row["clip"]].append(row)
    return list(clips.values())


def f1(pairs: Iterable[tuple[bool, bool]]) -> float:
    """F1 of (true, predicted) pairs."""
    count = Counter(pairs)
    hits = 2 * count[True, True]
    return hits / max(1, hits + count[True, False] + count[False, True])


def score_sorting(rows: list[Row], system: System) -> dict[str, float]:
    rows = shuffled(rows)
    out = system([unlabelled(row) for row in rows])
    labels = [(row["label"], out[row["id"]]["label"]) for row in rows]

    def same_question(a: Row, b: Row) -> tuple[bool, bool]:
        group = out[a["id"]]["group"]
        predicted = group is not None and group == out[b["id"]]["group"]
        return bool(set(a["groups"]) & set(b["groups"])), predicted

    clips = [
        [same_question(a, b) for a, b in itertools.combinations(clip, 2)] for clip in by_clip(rows)
    ]
    return {
        "asks": f1((true != "other", got != "other") for true, got in labels),
        **{topic: f1((true == topic, got == topic) for true, got in labels) for topic in TOPICS},
        "grouping": mean([f1(pairs) for pairs in clips if any(same for same, _ in pairs)] or [0]),
        "purity": share(same for pairs in clips for same, grouped in pairs if grouped),
    }


def score_reuse(rows: list[Row], system: System, log: list | None = None) -> dict[str, float]:
    """The owner has answered one half of each clip; the other half arrives. Then they swap.

    `log` is given each match's score, whether it is right, and whether it is suggested.
    """
    matches: list[tuple[float, bool, bool]] = []
    repeats = 0
    for half in (0, 1):
        answers: dict[tuple[str, str], str] = {}
        history, arrivals = [], []
        for clip in by_clip(shuffled(rows)):
            for row in clip[half::2]:
                history.append(unlabelled(row))
                if row["groups"]:
                    question = row["clip"], row["groups"][0]
                    history[-1]["answer"] = answers.setdefault(question, placeholder(len(answers)))
            arrivals += clip[1 - half :: 2]
        out = system(history + [unlabelled(row) for row in arrivals])
        for row in arrivals:
            right = {answers.get((row["clip"], group)) for group in row["groups"]} - {None}
            repeats += bool(right)
            got = out[row["id"]]
            if got["match"] is not None:
                matches.append((got["score"], got["match"] in right, got["suggested"]))

    if log is not None:
        log += matches
    shown = [is_right for _, is_right, suggested in matches if suggested]
    best = hits = seen = 0
    for _, tied in itertools.groupby(sorted(matches, reverse=True), key=lambda match: match[0]):
        verdicts = [is_right for _, is_right, _ in tied]
        hits, seen = hits + sum(verdicts), seen + len(verdicts)
        if hits / seen >= 0.9:
            best = hits
    return {
        "precision": sum(shown) / max(1, len(shown)),
        "coverage": sum(shown) / max(1, repeats),
        "coverage@90": best / max(1, repeats),
    }


def score_first_day(rows: list[Row], system: System) -> dict[str, float]:
    """The owner answers each clip's most asked questions, on one comment each. The rest wait."""
    answers: dict[tuple[str, str], str] = {}
    comments, waiting = [], []
    for clip in by_clip(shuffled(rows)):
        asked = Counter(row["groups"][0] for row in clip if row["groups"])
        chosen = {group for group, n in asked.most_common(ANSWERED_ON_THE_FIRST_DAY) if n > 1}
        for row in clip:
            comments.append(unlabelled(row))
            if len(row["groups"]) == 1 and row["groups"][0] in chosen:
                chosen.remove(row["groups"][0])
                answer = placeholder(len(answers))
                comments[-1]["answer"] = answers[row["clip"], row["groups"][0]] = answer
            else:
                waiting.append(row)
    out = system(comments)
    shown, served = [], []
    for row in waiting:
        right = {answers.get((row["clip"], group)) for group in row["groups"]} - {None}
        got = out[row["id"]]
        if got["suggested"]:
            shown.append(got["match"] in right)
        if right:
            served.append(got["suggested"] and got["match"] in right)
    return {"first-day precision": share(shown), "first-day coverage": share(served)}


def score_lookalikes(items: list[Row], system: System) -> dict[str, float]:
    """Each item is a clip with one answered question, three repeats and three look-alikes."""
    comments, is_repeat = [], {}
    for item in items:
        clip = {"clip": digest(item["title"] + item["question"]), "title": item["title"]}
        comments.append(
            clip | {"id": clip["clip"], "text": item["question"], "answer": item["answer"]}
        )
        for side in ("same", "different"):
            for text in item[side]:
                comments.append(clip | {"id": digest(clip["clip"] + text), "text": text})
                is_repeat[comments[-1]["id"]] = side == "same"
    out = system(shuffled(comments))
    lookalikes = [out[key] for key, repeat in is_repeat.items() if not repeat]
    return {
        "served": share(out[key]["suggested"] for key, repeat in is_repeat.items() if repeat),
        "fooled": share(got["suggested"] for got in lookalikes),
        "fooled unseen": share((got["score"] or 0) >= SENT_UNSEEN for got in lookalikes),
    }


def score_flags(rows: list[Row], system: System) -> dict[str, float]:
    """F1 of each flag. A report of harm may carry `health` as well."""
    out = system([{"id": digest(row["text"]), "clip": "c", "text": row["text"]} for row in rows])
    found = [(row["flags"], out[digest(row["text"])].get("flags", [])) for row in rows]
    return {
        flag: f1(
            (flag in true, flag in got)
            for true, got in found
            if not (flag == "health" and "harm" in true)
        )
        for flag in FLAGS
    }


def score_quotes(rows: list[Row], system: System) -> dict[str, float]:
    """Whether a line quoted from the description is one that answers the question."""
    descriptions = {row["clip"]: row["description"] for row in rows if "description" in row}
    out = system([unlabelled(row) | {"description": descriptions[row["clip"]]} for row in rows])

    def is_right(row: Row) -> bool:
        quote = " ".join((out[row["id"]].get("quote") or "").split())
        return bool(quote) and any(
            quote in " ".join(line.split()) for line in row.get("answered_by", [])
        )

    return {
        "quote precision": share(is_right(row) for row in rows if out[row["id"]].get("quote")),
        "quote coverage": share(is_right(row) for row in rows if "answered_by" in row),
    }


def matthews(true: list[str], got: list[str]) -> float:
    size, right = len(true), sum(a == b for a, b in zip(true, got, strict=True))
    t, g = Counter(true), Counter(got)
    spread = math.prod(size**2 - sum(n * n for n in side.values()) for side in (t, g))
    return (right * size - sum(t[k] * g[k] for k in t)) / math.sqrt(spread) if spread else 0.0


def score_hint3(folder: Path, system: System) -> dict[str, float]:
    """MCC at the best of nine thresholds, as the published results are read."""
    scores, no_intent = {}, digest("NO_NODES_DETECTED")
    for name in ("sofmattress", "curekart", "powerplay11"):
        rows, truth = [], {}
        for part in ("train", "test"):
            with (folder / f"{name}_{part}.csv").open(encoding="utf-8", newline="") as file:
                for n, line in enumerate(csv.DictReader(file)):
                    row = {"id": digest(f"{part}{n}"), "clip": name, "title": name}
                    row["text"] = line["sentence"]
                    if part == "train":
                        row["answer"] = digest(line["label"])
                    else:
                        truth[row["id"]] = digest(line["label"])
                    rows.append(row)
        exported = system(shuffled(rows))
        out = [exported[key] for key in truth]
        scores[name] = max(
            matthews(
                list(truth.values()),
                [r["match"] if r["match"] and r["score"] >= cut / 10 else no_intent for r in out],
            )
            for cut in range(1, 10)
        )
    return scores
