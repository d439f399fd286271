"""How well and how fast the FAQ page finds an answer: python -m tests.bench.faq_page FILE...

A file has a JSON object a line, with `clip`, `title`, `text` and `groups`. Every group is
answered with words that say nothing of its question. One wording of each group that has several
is held back, in turn, and typed whole into the page, then again with a slip in its longest word.
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from tabulate import tabulate

from bot.chat.catalogue import ENGLISH
from bot.cli.wiring import networks_maker, read_settings
from jobs.install import Install
from jobs.platforms.incoming import Incoming
from jobs.reports.faq import contents, page
from jobs.settings import Settings
from tests.fakes.browser import PHONE, chromium
from tests.helpers import add_comments

TURNS, LARGE = 3, 2000
SEARCHES = """queries => queries.map(query => {
    const box = document.querySelector("input"), start = performance.now();
    box.value = query;
    box.dispatchEvent(new Event("input"));
    document.body.offsetHeight;
    const links = [...document.querySelectorAll("#results .share")];
    return [links.map(link => Number(link.hash.slice(2))), performance.now() - start];
})"""
"""For each query, the groups found and the milliseconds until they are laid out."""


def exported(rows, folder):
    """The page for these answered rows, and each answer's clip and group."""
    home = Path(tempfile.mkdtemp(dir=folder))
    with closing(Install(Settings(home, {}), networks_maker(read_settings()))) as install:
        add_comments(install, *rows)
        names = contents.Naming(ENGLISH.title, ENGLISH.label_names(install.db))
        found = contents.channel_faq(install.db, names)
    (home / "faq.html").write_text(page.as_html(found, "en", ENGLISH.plain), encoding="utf-8")
    ids = {a: (s.clip.id, i.id) for s in found for i in s.items for a in i.answers.values()}
    return home / "faq.html", ids


def with_a_slip(text, chance):
    word = max(text.split(), key=len)
    at = chance.randrange(max(1, len(word) - 1))
    slips = word[:at] + word[at + 1 :], word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
    return text.replace(word, chance.choice(slips), 1)


def answered(number, rows):
    answer = f"Saved answer number {number}, as its owner wrote it."
    return [
        Incoming(row["text"], f"c{number}-{n}", clip=row["clip"], title=row["title"], answer=answer)
        for n, row in enumerate(rows)
    ]


def recall(tab, groups, folder):
    chance, hits = random.Random(0), Counter()
    for turn in range(TURNS):
        rows, held = [], []
        for number, group in enumerate(groups):
            wordings = answered(number, group)
            if len(wordings) > max(1, turn):
                held.append(wordings.pop(turn))
            rows += wordings
        path, ids = exported(rows, folder)
        tab.goto(path.as_uri())
        asked = defaultdict(list)
        for row in (row for row in held if row.answer in ids):
            clip, group = ids[row.answer]
            hits["wordings"] += 1
            asked[f"c{clip}"].append(("on its clip", row.text, group))
            asked[f"c{clip}"].append(("with a slip", with_a_slip(row.text, chance), group))
            asked[""].append(("among all clips", row.text, group))
        for place, trials in asked.items():
            tab.evaluate("to => { location.hash = to; showAddress() }", place)
            results = tab.evaluate(SEARCHES, [text[:300] for _, text, _ in trials])
            for (name, _, group), (found, _) in zip(trials, results, strict=True):
                hits[name] += group in found[:3]
    total = hits.pop("wordings")
    return {"wordings": total} | {name: f"{count / total:.0%}" for name, count in hits.items()}


def speed(tab, groups, folder):
    """On the groups of every file, repeated on further clips up to 2,000 entries."""
    rows = []
    for number in range(LARGE):
        copy, group = divmod(number, len(groups))
        rows += answered(number, [r | {"clip": f"{r['clip']} {copy}"} for r in groups[group]])
    path, _ = exported(rows, folder)
    start = time.perf_counter()
    tab.goto(path.as_uri())
    tab.evaluate(SEARCHES, ["butter"])
    ready = time.perf_counter() - start
    queries = [row.text[:length] for row in rows[::10] for length in (1, 5, 15, 300)]
    times = sorted(taken for _, taken in tab.evaluate(SEARCHES, queries))
    print(
        f"{LARGE} entries, {path.stat().st_size / 1e6:.1f} MB: first result {ready:.2f} s after "
        f"opening; {len(times)} searches, median {statistics.median(times):.0f} ms, "
        f"99% within {times[len(times) * 99 // 100]:.0f} ms, longest {times[-1]:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    table, everything = [], []
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        tab = browser.new_page(**PHONE)
        for file in parser.parse_args().files:
            groups = defaultdict(list)
            for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
                if row["groups"]:
                    groups[row["clip"], row["groups"][0]].append(row)
            found = recall(tab, list(groups.values()), folder)
            table.append({"set": file.stem, "entries": len(groups)} | found)
            everything += groups.values()
        print(tabulate(table, "keys"))
        speed(tab, everything, folder)


if __name__ == "__main__":
    main()
