"""/watch, /search, /clips, /unwatch and /forget."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.handlers.browsing import pick_clip
from bot.chat.markup import bold, joined, shortened
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.parts import (
    BUTTON_CHARACTERS,
    PAGE,
    TITLE_CHARACTERS,
    clip_title,
    pager,
    window,
)
from bot.chat.screens.ticklist import load_draft
from bot.chat.turn import Turn
from faq_store import collections, conversation, feeds, notices, preferences
from faq_store.feeds import Feed
from jobs.errors import existing
from jobs.ingest import forgetting, watching
from jobs.platforms.registry import recognising


@handles(command="watch", message=True)
def watch(turn: Turn) -> Screen:
    words = turn.words
    if not turn.text:
        return prompt(words("type-link"), then=call("watch"))
    if recognising(turn.install, turn.text) or "://" in turn.text:
        return _watching(turn, watching.watch(turn.install, turn.text))
    # Posts cost money, so a mistyped link must not start a stream by itself.
    watching.check_keyword(turn.install, turn.text)
    confirm = button(
        words("button-watch-keyword"), "watch_keyword", conversation.add_draft(turn.db, turn.text)
    )
    cost = words("keyword-cost", keyword=turn.text, posts=preferences.POSTS_PER_DAY.get(turn.db))
    return say(cost, buttons=[[confirm, button(words("button-not-now"), "never_mind")]])


@handles(tap=True)
def watch_keyword(turn: Turn, draft_id: int) -> Screen:
    return _watching(turn, watching.watch_keyword(turn.install, load_draft(turn, draft_id)))


@handles(tap=True)
def watch_video(turn: Turn, key: str, platform: str) -> Screen:
    return _watching(turn, watching.watch_clip(turn.install, platform, key))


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


@handles(command="clips", tap=True)
def clips(turn: Turn, page: int = 0) -> Screen:
    words = turn.words
    if not (found := feeds.chosen(turn.db, *window(page))):
        return say(words("watching-nothing"), words("paste-a-link"))
    lines, rows = [], []
    for number, feed in enumerate(found[:PAGE], page * PAGE + 1):
        state = (
            "problem"
            if notices.problem_since(turn.db, feed.problem_key)
            else "current"
            if feed.announced
            else "reading"
        )
        count = sum(clip.comments for clip in feeds.clips_of(turn.db, feed))
        title = shortened(feed.title, TITLE_CHARACTERS)
        lines.append(
            joined(
                bold(f"{number}. {title}"),
                words(f"feed-{feed.kind}"),
                words("comment-count", count=count),
                words(f"feed-{state}"),
            )
        )
        rows.append(
            [
                button(
                    words(
                        "button-unwatch-named",
                        title=f"{number}. {shortened(title, BUTTON_CHARACTERS)}",
                    ),
                    "unwatch_feed",
                    feed.id,
                )
            ]
        )
    return say(
        *lines,
        buttons=[
            *rows,
            pager(found, page, "clips"),
            [button(words("button-browse"), "pick_clip", "faq")],
        ],
        in_place=True,
    )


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


@handles(command="forget")
def forget(turn: Turn) -> Screen:
    found = collections.matching(turn.db, turn.text, 2)
    return (
        confirm_forget(turn, found[0].id)
        if turn.text and len(found) == 1
        else pick_clip(turn, "forget")
    )


@handles(tap=True)
def confirm_forget(turn: Turn, collection_id: int) -> Screen:
    words, clip = turn.words, existing(collections.get(turn.db, collection_id))
    choices = [
        button(words("button-erase"), "forget_clip", clip.id),
        button(words("button-keep"), "never_mind"),
    ]
    return say(
        words("confirm-forget", clip=clip_title(turn, clip.id), comments=clip.comments),
        buttons=[choices],
    )


@handles(tap=True)
def forget_clip(turn: Turn, collection_id: int) -> Screen:
    forgetting.forget(turn.install, collection_id)
    return say(turn.words("forgotten"), in_place=True)


def _watching(turn: Turn, feed: Feed) -> Screen:
    title = shortened(feed.title, TITLE_CHARACTERS)
    if feed.announced:
        return say(turn.words("already-watching", title=title))
    return Screen([turn.words("now-watching", title=title)], subject=f"feed:{feed.id}")


def _unwatched(turn: Turn, title: str) -> Screen:
    return say(turn.words("unwatched", title=shortened(title, TITLE_CHARACTERS)))
