"""/watch, /search, /clips, /unwatch and /forget."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.markup import bold, joined, shortened
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.parts import (
    TITLE_CHARACTERS,
)
from bot.chat.screens.ticklist import load_draft
from bot.chat.screens.watching import clips, keyword_cost, now_watching
from bot.chat.turn import Turn
from jobs.ingest import forgetting, posts, watching
from jobs.platforms.registry import recognising
from jobs.upkeep import erasing


@handles(command="watch", message=True)
def watch(turn: Turn) -> Screen:
    words = turn.words
    if not turn.text:
        return prompt(words("type-link"), then=call("watch"))
    if recognising(turn.install, turn.text) or "://" in turn.text:
        return now_watching(turn, watching.watch(turn.install, turn.text))
    # Posts cost money, so a mistyped link must not start a stream by itself.
    watching.check_keyword(turn.install, turn.text)
    return keyword_cost(turn)


@handles(tap=True)
def watch_keyword(turn: Turn, draft_id: int) -> Screen:
    return now_watching(turn, watching.watch_keyword(turn.install, load_draft(turn, draft_id)))


@handles(tap=True)
def set_training(turn: Turn, allowed: bool) -> Screen:
    posts.set_training(turn.db, allowed=allowed)
    return say(turn.words("training-allowed" if allowed else "training-withheld"), in_place=True)


@handles(tap=True)
def watch_video(turn: Turn, key: str, platform: str) -> Screen:
    return now_watching(turn, watching.watch_clip(turn.install, platform, key))


@handles(command="search", message=True)
def search(turn: Turn) -> Iterator[Screen]:
    if not turn.text:
        yield prompt(turn.words("type-search"), then=call("search"))
    elif found := watching.search(turn.install, turn.text):
        for platform, video in found:
            caption = joined(
                bold(shortened(video.title, 2 * TITLE_CHARACTERS)),
                shortened(video.channel_title, TITLE_CHARACTERS),
            )
            yield Screen(
                [caption],
                [[button(turn.words("button-watch"), "watch_video", video.key, platform)]],
                picture=video.thumbnail,
            )
    else:
        yield say(turn.words("found-nothing"))


@handles(command="unwatch")
def unwatch(turn: Turn) -> Screen:
    if not turn.text:
        return clips(turn)
    return _unwatched(turn, watching.unwatch_named(turn.install, turn.text))


@handles(tap=True)
def unwatch_feed(turn: Turn, feed_id: int) -> Screen:
    return _unwatched(turn, watching.unwatch(turn.install, feed_id).title)


@handles(tap=True)
def unwatch_clip(turn: Turn, collection_id: int) -> Screen:
    return _unwatched(turn, watching.unwatch_clip(turn.install, collection_id).title)


@handles(tap=True)
def forget_clip(turn: Turn, collection_id: int) -> Screen:
    forgetting.forget(turn.install, collection_id)
    return say(turn.words("forgotten"), in_place=True)


@handles(tap=True, at_most_once=True)
def forget_viewer(turn: Turn, comment_id: int) -> Screen:
    """The tap itself quotes the comment, so it is struck from the store first."""
    erasing.erase_viewer(turn.install, comment_id)
    return say(turn.words("forgotten"), in_place=True)


def _unwatched(turn: Turn, title: str) -> Screen:
    return say(turn.words("unwatched", title=shortened(title, TITLE_CHARACTERS)))
