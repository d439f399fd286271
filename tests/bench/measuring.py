"""What the benchmarks share."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import quantiles

import click

from bot.cli.wiring import networks_maker
from jobs.install import Install
from jobs.settings import Settings

CLIPFAQ = Path(sys.executable).with_name("clipfaq")
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
SHARES = {"en": 1 / 2, "ko": 1 / 3, "th": 1 / 6}


def read_rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def mixed_sample(folder, count, seed=0):
    """Where a language runs out, its comments repeat with a number added, so none is cached."""
    chance, sample = random.Random(seed), []
    for language, share in SHARES.items():
        rows = read_rows(folder / f"{language}.jsonl")
        chance.shuffle(rows)
        for number in range(round(count * share)):
            lap, row = number // len(rows), rows[number % len(rows)]
            sample.append(
                row | {"id": f"{language}{number}", "text": row["text"] + f" ({lap})" * bool(lap)}
            )
    chance.shuffle(sample)
    return sample


def timed_process(*command, home=""):
    """Seconds, and the peak resident megabytes of its largest process."""
    start = time.perf_counter()
    process = subprocess.Popen(
        command,
        env=os.environ | {"CLIPFAQ_HOME": str(home)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert not status, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def p95_ms(seconds):
    return 1000 * quantiles(seconds, n=20, method="inclusive")[-1]


@contextmanager
def scratch_install(**environment):
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(Path(home), environment)
        with closing(Install(settings, networks_maker(settings))) as install:
            yield install
