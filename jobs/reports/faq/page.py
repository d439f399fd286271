"""The FAQ as one web page, which makes no request of its own."""

import html
import re
from collections.abc import Callable, Iterator, Sequence

from faq_store.collections import Collection
from jobs.platforms.addresses import clip_address
from jobs.reports.faq.contents import Section
from jobs.reports.faq.key_words import key_words, named_terms
from nlp.glossary import read_glossary

# Thai or Korean may follow an address with no space between, or be a part of its path.
_PATH = r"(?:[!#-;=?-~]|(?<=[/=])[^\0-\x7f\s]+)*"
_LINKABLE = re.compile(
    rf"(?P<address>https?://(?=\w){_PATH}|(?<![A-Za-z\d@./-])(?:www\.(?=\w){_PATH}"
    rf"|(?:[a-z\d-]+\.)+(?:[a-z]{{2,6}}(?=/[A-Za-z\d@])|(?:com|org|net)(?:\.[a-z]{{2}})?|co\.(?:th|kr|uk))"
    rf"(?![A-Za-z\d@])(?:/{_PATH})?))"
    r"|(?<![\d:.])(?P<time>\d{1,3}(?::[0-5]\d){1,2})(?![:\d]| ?(?:[apAP]\.?[mM]\b|น\.|o'clock))"
)
_NOT_A_TIME = re.compile("ratio|อัตราส่วน|สัดส่วน|비율|오전|오후", re.I)


def as_html(found: Sequence[Section], language: str, words: Callable[..., str]) -> str:
    from jinja2 import Environment, PackageLoader

    items = [item for section in found for item in section.items]
    terms = {item.id: named_terms(item) for item in items}
    used, glossary = sorted({term for named in terms.values() for term in named}), read_glossary()
    search_data = {
        "entries": {
            f"a{i.id}": {"keyWords": " ".join(key_words(i)), "terms": terms[i.id], "asked": i.asked}
            for i in items
        },
        "terms": {
            term: [form for forms in glossary[term].forms for form in forms] for term in used
        },
    }
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template("page.html").render(
        sections=sorted(found, key=lambda section: section.is_for_all_clips),
        structured=_structured(found),
        search_data=search_data,
        language=language,
        words=words,
        linked=linked,
        address=clip_address,
        asset=lambda name: PackageLoader(__package__, "assets").get_source(environment, name)[0],
    )


def linked(answer: str, clip: Collection | None) -> Iterator[tuple[str, str | None]]:
    """The answer in pieces, each with the address that it opens, if any."""
    at = 0
    for found in _LINKABLE.finditer(answer):
        if text := found["address"]:
            text = text.rstrip(".,;:!?'*")
            while text.endswith((")", "]")) and len(re.findall(r"[(\[]", text)) < len(
                re.findall(r"[)\]]", text)
            ):
                text = text[:-1].rstrip(".,;:!?'*")
            address: str | None = (
                text if text.startswith(("http://", "https://")) else f"https://{text}"
            )
        elif _NOT_A_TIME.search(answer, max(0, found.start() - 20), found.end() + 8):
            continue
        else:
            text = found["time"]
            seconds = sum(int(part) * 60**n for n, part in enumerate(reversed(text.split(":"))))
            address = clip_address(clip, seconds) if clip else None
        yield answer[at : found.start()], None
        yield text, address
        at = found.start() + len(text)
    yield answer[at:], None


def _structured(found: Sequence[Section]) -> dict[str, object]:
    return {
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
