"""The answered questions as Markdown, or as one self-contained web page. No commenter is named."""

import html
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from faq_store import collections
from faq_store.collections import Collection
from faq_store.database import Database
from jobs.publishing.faq import Entry, entries
from nlp.language import language_of

_MENTION = re.compile(r"(?<![\w.])@[^\s\d,][^\s,]*,? ?")


@dataclass(frozen=True)
class Item:
    question: str
    language: str
    label: str
    answers: dict[str, str]
    """By language."""


@dataclass(frozen=True)
class Section:
    title: str
    items: list[Item]


def sections(
    db: Database,
    only: Collection | None,
    title_of: Callable[[Collection], str],
    label_name: Callable[[str], str],
) -> list[Section]:
    found = []
    for collection in [only] if only else collections.every(db):
        own = [
            e for e in entries(db, collection.id) if only or e.group.collection_id == collection.id
        ]
        if items := sorted(
            (_item(entry, label_name) for entry in own), key=lambda item: item.label
        ):
            found.append(Section(title_of(collection), items))
    return found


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


def as_html(found: Sequence[Section], language: str, words: Callable[[str], str]) -> str:
    from jinja2 import Environment, PackageLoader

    structured = {
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "mainEntity": [
            {
                "@type": "Question",
                "name": item.question,
                # Search engines read this one field as HTML.
                "acceptedAnswer": {
                    "@type": "Answer",
                    "text": html.escape("\n\n".join(item.answers.values()), quote=False),
                },
            }
            for section in found
            for item in section.items
        ],
    }
    page = Environment(loader=PackageLoader(__package__, "."), autoescape=True).get_template(
        "faq_page.html"
    )
    return page.render(sections=found, structured=structured, language=language, words=words)


def _item(entry: Entry, label_name: Callable[[str], str]) -> Item:
    title = (
        entry.group.title if entry.group.titled_by_person else _MENTION.sub("", entry.group.title)
    )
    answers: dict[str, str] = {}
    for wording in entry.wordings:
        answers.setdefault(wording.language, wording.text)
    return Item(title, language_of(title), label_name(entry.group.label), answers)


def _plain(text: str) -> str:
    """On one line, with everything that Markdown or a link finder would act on escaped."""
    text = re.sub(
        r"[\\`*_\[\]<>#|~&!$@]|(?<=\w):(?=/)|(?<=www)\.", r"\\\g<0>", " ".join(text.split())
    )
    return re.sub(r"^([-+=])|(?<=\d)([.)])(?= |$)", r"\\\g<0>", text, count=1)
