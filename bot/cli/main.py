"""The clipfaq command. Subcommands import what they need when they run, so --help is instant."""

import io
import sys
from typing import Any

import click

from bot.cli import comments, learning, running, service, upkeep
from bot.cli.wiring import plain_errors


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        with plain_errors():
            return super().invoke(ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="clipfaq")
def main() -> None:
    """Answer a viewer's question once; never type it again.

    Data lives in CLIPFAQ_HOME. To try it with no account: clipfaq demo
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")


for _command in (
    *(running.demo, running.run, running.pair, service.service),
    *(comments.import_files, comments.export, comments.faq, comments.pull),
    *(learning.retrain, learning.evaluate),
    *(upkeep.backup, upkeep.restore, upkeep.doctor),
):
    main.add_command(_command)
