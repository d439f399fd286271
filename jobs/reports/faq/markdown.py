"""The FAQ as Markdown."""

import re
from collections.abc import Sequence
from itertools import groupby

from jobs.reports.faq.contents import Section


def as_markdown(found: Sequence[Section]) -> str:
    lines = []
    for section in found:
        lines += [f"# {_plain(section.title)}", ""]
        for label, items in groupby(section.items, lambda item: item.label):
            lines += [f"## {_plain(label)}", ""]
            for item in items:
                lines += [f"### {_plain(item.question)}", ""]
                for answer in item.answers.values():
                    lines += [
                        "\\\n".join(_plain(line) for line in answer.splitlines() if line.strip()),
                        "",
                    ]
    return "\n".join(lines)


def _plain(text: str) -> str:
    """On one line, with everything that Markdown or a link finder would act on escaped."""
    text = re.sub(
        r"[\\`*_\[\]<>#|~&!$@]|(?<=\w):(?=/)|(?<=www)\.", r"\\\g<0>", " ".join(text.split())
    )
    return re.sub(r"^([-+=])|(?<=\d)([.)])(?= |$)", r"\\\g<0>", text, count=1)
