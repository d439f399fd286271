"""The checklist, and what every platform's set-up shares."""

from collections.abc import Iterator

from bot.chat.actions import Where, handles
from bot.chat.connecting.pages import public_pages
from bot.chat.screen import Screen
from bot.chat.screens.checklist import checklist
from bot.chat.screens.watching import now_watching
from bot.chat.turn import Turn
from jobs.ingest import watching
from jobs.platforms.registry import clip_platforms


@handles(command="connect", tap=True, where=Where.PRIVATE)
def connect(turn: Turn, platform: str = "youtube") -> Screen:
    return checklist(turn, platform)


@handles(tap=True, where=Where.PRIVATE)
def send_pages(turn: Turn) -> Iterator[Screen]:
    accounts = filter(None, (platform.account() for platform in clip_platforms(turn.install)))
    pages = public_pages(turn.words, next((account.name for account in accounts), ""))
    for page, caption in zip(pages.items(), ("pages-home", "pages-privacy"), strict=True):
        yield Screen([turn.words(caption)], document=page)


@handles(tap=True)
def watch_own_channel(turn: Turn, platform: str) -> Screen:
    return now_watching(turn, watching.watch_own_channel(turn.install, platform))
