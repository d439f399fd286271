"""The home page and the privacy policy that Google and Meta want before an app is published."""

from datetime import UTC, datetime

from bot.chat.catalogue import ENGLISH, Words

_SECTIONS = ("who", "data", "use", "sharing", "keeping", "deletion", "google")
_LINKS = {
    "youtube": "https://www.youtube.com/t/terms",
    "google": "https://www.google.com/policies/privacy",
    "user-data": "https://developers.google.com/terms/api-services-user-data-policy",
    "revoke": "https://security.google.com/settings/security/permissions",
}
_STYLE = "body{font:1rem/1.6 system-ui,sans-serif;max-width:42rem;margin:2rem auto;padding:0 1rem}"


def public_pages(words: Words, owner: str) -> dict[str, bytes]:
    """By file name. English follows the owner's language, for the platforms' reviewers."""
    languages = list(dict.fromkeys([words, ENGLISH]))
    return {
        "index.html": web_page("clipfaq", {w.language: _home(w, owner) for w in languages}),
        "privacy.html": web_page(
            words("page-privacy"), {w.language: _policy(w, owner) for w in languages}
        ),
    }


def web_page(title: str, bodies: dict[str, str]) -> bytes:
    """`bodies` are HTML, by language."""
    return (
        f'<!doctype html>\n<html lang="{next(iter(bodies))}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n"
        + "<hr>\n".join(f'<div lang="{code}">\n{body}</div>\n' for code, body in bodies.items())
    ).encode()


def _home(words: Words, owner: str) -> str:
    owner = owner or words.plain("page-name-unknown")
    return (
        f"<h1>{words('page-name', owner=owner)}</h1>\n"
        + _paragraphs(words("page-home", owner=owner))
        + _paragraphs(f'<a href="privacy.html">{words("page-privacy")}</a>')
    )


def _policy(words: Words, owner: str) -> str:
    owner = owner or words.plain("page-name-unknown")
    parts = [
        f"<h1>{words('page-privacy')}</h1>\n",
        _paragraphs(f'<a href="index.html">{words("page-name", owner=owner)}</a>'),
        _paragraphs(words("page-updated", date=f"{datetime.now(UTC):%Y-%m-%d}")),
    ]
    for section in _SECTIONS:
        anchor = section if words == ENGLISH else f"{section}-{words.language}"
        parts.append(f'<h2 id="{anchor}">{words(f"page-{section}-title")}</h2>\n')
        parts.append(_paragraphs(words(f"page-{section}", owner=owner)))
    for name, address in _LINKS.items():
        parts.append(_paragraphs(f'<a href="{address}">{words(f"page-link-{name}")}</a>'))
    return "".join(parts)


def _paragraphs(text: str) -> str:
    return "".join(f"<p>{line}</p>\n" for line in text.splitlines())
