"""What is watched, and the questions asked before starting or erasing."""

import re

from bot.chat.actions import handles
from bot.chat.markup import bold, joined, quoted, shortened
from bot.chat.screen import Screen, button, say
from bot.chat.screens.browsing import pick_clip
from bot.chat.screens.parts import (
    BUTTON_CHARACTERS,
    PAGE,
    TITLE_CHARACTERS,
    byline,
    clip_title,
    pager,
    window,
)
from bot.chat.turn import Turn
from faq_store import collections, comments, conversation, erasing, feeds, notices, preferences
from faq_store.feeds import Feed
from jobs.errors import RefusedError, existing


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


@handles(command="forget")
def forget(turn: Turn) -> Screen:
    if number := re.fullmatch(r"#(\d{1,18})", turn.text):
        return _confirm_forget_viewer(turn, int(number[1]))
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
        words("forget-keeps-shared") if clip.link else None,
        buttons=[choices],
    )


def now_watching(turn: Turn, feed: Feed) -> Screen:
    title = shortened(feed.title, TITLE_CHARACTERS)
    if feed.announced:
        return say(turn.words("already-watching", title=title))
    return Screen([turn.words("now-watching", title=title)], subject=f"feed:{feed.id}")


def keyword_cost(turn: Turn) -> Screen:
    words = turn.words
    confirm = button(
        words("button-watch-keyword"), "watch_keyword", conversation.add_draft(turn.db, turn.text)
    )
    cost = words("keyword-cost", keyword=turn.text, posts=preferences.POSTS_PER_DAY.get(turn.db))
    choices = [confirm, button(words("button-not-now"), "never_mind")]
    return say(cost, words("keyword-terms"), buttons=[choices])


@handles(tap=True)
def training_terms(turn: Turn) -> Screen:
    choices = [
        button(turn.words("button-withhold-training"), "set_training", False),
        button(turn.words("button-allow-training"), "set_training", True),
    ]
    return say(turn.words("training-terms"), buttons=[choices])


def _confirm_forget_viewer(turn: Turn, comment_id: int) -> Screen:
    words, comment = turn.words, existing(comments.get(turn.db, comment_id))
    if comment.by_owner:
        raise RefusedError("own-comment-kept")
    choices = [
        button(words("button-erase"), "forget_viewer", comment.id),
        button(words("button-keep"), "never_mind"),
    ]
    return say(
        byline(turn, comment),
        quoted(comment.text),
        words("confirm-forget-viewer", comments=len(erasing.by_author_of(turn.db, comment))),
        buttons=[choices],
    )
