"""/faq: clip > label > group > comments."""

from bot.chat.actions import handles
from bot.chat.markup import bold, joined, shortened
from bot.chat.screen import Keyboard, Screen, button, in_rows, say
from bot.chat.screens.comments import comment_card, comment_list
from bot.chat.screens.groups import group_list, heading
from bot.chat.screens.parts import BUTTON_CHARACTERS, PAGE, clip_title, label_name, pager, window
from bot.chat.screens.places import placed_title
from bot.chat.turn import Turn
from faq_store import collections, comments, feeds, groups, labels, links, questions
from faq_store.collections import Kind
from jobs.errors import existing
from nlp.labels import IRRELEVANT, OTHER

_NEXT_STEPS = {
    "faq": "show_clip",
    "add": "ask_for_entry",
    "publish": "preview_faq",
    "forget": "confirm_forget",
    "dismiss": "confirm_dismiss_clip",
}


@handles(command="faq")
def faq(turn: Turn) -> Screen:
    return pick_clip(turn, "faq")


@handles(tap=True)
def pick_clip(turn: Turn, purpose: str, page: int = 0) -> Screen:
    """What was typed after the command narrows the list."""
    found = collections.matching(turn.db, turn.text, *window(page))
    if not found:
        return say(turn.words("no-clips"))
    rows = [
        [button(shortened(placed_title(turn, c), BUTTON_CHARACTERS), _NEXT_STEPS[purpose], c.id)]
        for c in found[:PAGE]
    ]
    pages = [] if turn.text else pager(found, page, "pick_clip", purpose)
    return say(turn.words(f"pick-clip-{purpose}"), buttons=[*rows, pages], in_place=True)


@handles(tap=True)
def show_clip(turn: Turn, collection_id: int) -> Screen:
    words, clip = turn.words, existing(collections.get(turn.db, collection_id))
    counts, names = groups.shelves(turn.db, clip.id), words.label_names(turn.db)
    shelves = [
        button(f"{names[label.key]} ({counts[label.key]})", "show_shelf", clip.id, label.id)
        for label in labels.every(turn.db)
        if label.key in counts
    ]
    is_stream = clip.kind == Kind.STREAM
    watched = (
        feeds.of_collection(turn.db, clip) if is_stream else feeds.is_watched(turn.db, clip.id)
    )
    tools = [
        button(names[OTHER], "show_unasked", clip.id, False),
        button(names[IRRELEVANT], "show_unasked", clip.id, True) if is_stream else None,
        button(words("button-add-entry"), "ask_for_entry", clip.id),
        button(words("button-past-replies"), "review_past_replies", clip.id)
        if clip.kind == Kind.CLIP
        else None,
        button(words("button-publish"), "preview_faq", clip.id),
        button(words("button-same-clip"), "show_links", clip.id)
        if clip.link or (clip.kind == Kind.CLIP and links.platform_count(turn.db) > 1)
        else None,
        button(words("button-dismiss-clip"), "confirm_dismiss_clip", clip.id),
        button(words("button-unwatch"), "unwatch_clip", clip.id) if watched else None,
        button(words("button-back"), "pick_clip", "faq"),
    ]
    summary = words("clip-summary", comments=clip.comments, groups=sum(counts.values()))
    return say(
        bold(clip_title(turn, clip.id)),
        summary,
        buttons=[*in_rows(shelves, 2), *in_rows(tools, 2)],
        in_place=True,
    )


@handles(tap=True)
def show_shelf(turn: Turn, collection_id: int, label_id: int, page: int = 0) -> Screen:
    key = existing(labels.get(turn.db, label_id)).key
    found = groups.on_shelf(turn.db, collection_id, key, *window(page))
    lines, rows = group_list(turn, found[:PAGE], page * PAGE + 1)
    rows += [
        pager(found, page, "show_shelf", collection_id, label_id),
        [button(turn.words("button-back"), "show_clip", collection_id)],
    ]
    return say(
        bold(joined(clip_title(turn, collection_id), label_name(turn, key))),
        *lines,
        buttons=rows,
        in_place=True,
    )


@handles(tap=True)
def show_unasked(turn: Turn, collection_id: int, irrelevant: bool, page: int = 0) -> Screen:
    key = IRRELEVANT if irrelevant else OTHER
    found = comments.with_label(turn.db, collection_id, key, *window(page))
    lines, rows = comment_list([(comment.id, comment.text) for comment in found], page)
    more: Keyboard = [
        pager(found, page, "show_unasked", collection_id, irrelevant),
        [button(turn.words("button-back"), "show_clip", collection_id)],
    ]
    title = bold(joined(clip_title(turn, collection_id), label_name(turn, key)))
    return say(title, turn.words("rescue-hint"), *lines, buttons=[*rows, *more], in_place=True)


@handles(tap=True)
def show_members(turn: Turn, group_id: int, page: int = -1) -> Screen:
    """From a card it is a new message; its pages then turn in place."""
    group, shown = existing(groups.get(turn.db, group_id)), max(page, 0)
    found = questions.members(turn.db, group.id, *window(shown))
    lines, rows = comment_list(
        [
            (q.comment_id or 0, q.text if q.waiting else f"{'✕' if q.dismissed else '✓'} {q.text}")
            for q in found
        ],
        shown,
    )
    buttons = [*rows, pager(found, shown, "show_members", group.id)]
    return Screen([heading(turn, group), *lines], buttons, f"group:{group.id}", in_place=page >= 0)


@handles(tap=True)
def show_comment(turn: Turn, comment_id: int) -> Screen:
    return comment_card(turn, existing(comments.get(turn.db, comment_id)))


@handles(tap=True)
def show_thread(turn: Turn, reply_id: int) -> Screen:
    reply = existing(comments.get(turn.db, reply_id))
    top = comments.by_source_ids(turn.db, reply.collection_id, [reply.parent or ""])
    return comment_card(turn, top[0] if top else reply)
