"""The long run of tests/machine. Prints what happened, or the steps that break a promise."""

import json
import tempfile
import time
from pathlib import Path

import click

from tests.machine.machine import PLATFORMS, run_machine


@click.command()
@click.option("--runs", default=2000)
@click.option("--steps", default=50)
@click.option("--seed", default=1)
@click.option("--platform", type=click.Choice(PLATFORMS), default=PLATFORMS[0])
def main(runs, steps, seed, platform):
    started = time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        tally = run_machine(Path(folder), platform, runs=runs, steps=steps, from_seed=seed)
    print(json.dumps({**tally, "cpu_seconds": round(time.process_time() - started)}))


if __name__ == "__main__":
    main()
