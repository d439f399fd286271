"""One comment at a time, with the stock replies, and the screen that keeps those."""

import json
import time

from bot.chat.actions import handles
from bot.chat.catalogue import SCREEN_LANGUAGES, Words
from bot.chat.markup import Html, bold, italic, joined, quoted, shortened
from bot.chat.screen import Button, Screen, button, call, in_rows, prompt, say
from bot.chat.screens.comments import comment_blocks, reply_aids
from bot.chat.screens.drafts import comment_drafts
from bot.chat.screens.offers import how_it_goes_out
from bot.chat.screens.parts import BUTTON_CHARACTERS
from bot.chat.screens.plan import show_the_rest
from bot.chat.screens.ticklist import keep_draft
from bot.chat.turn import Turn
from faq_store import comments, groups, inbox, stock_replies
from faq_store.comments import Comment
from faq_store.questions import StoredQuestion
from faq_store.stock_replies import StockReply
from jobs.curation.greeting import PLACEHOLDER, greeted
from jobs.errors import existing
from nlp import thresholds
from nlp.language import ANY_LANGUAGE, UNKNOWN_LANGUAGE

_CARDS_LOOKED_BACK = 6


def next_comment(turn: Turn) -> Screen:
    if not (question := inbox.next_alone(turn.db, turn.person.id)):
        return show_the_rest(turn)
    words, comment = turn.words, existing(comments.get(turn.db, question.comment_id or 0))
    stock_lines, stock_rows = _stock(turn, comment)
    drafts = comment_drafts(turn, comment)
    return Screen(
        [
            *comment_blocks(turn, comment),
            italic(joined("⚠", words("caution-health"), by=" ")) if comment.sensitive else None,
            *drafts.blocks,
            *stock_lines,
            "",
            words("type-to-reply"),
            how_it_goes_out(turn, [comment]),
        ],
        [
            [_saved_answer(turn, question)],
            *drafts.rows,
            *reply_aids(turn, comment),
            *stock_rows,
            [
                button(words("button-no-reply"), "dismiss_comment", comment.id),
                button(words("button-skip"), "skip_comment", comment.id),
            ],
            [
                button(words("button-stock"), "show_stock"),
                button(words("button-more"), "show_comment", comment.id),
                button(words("button-finish"), "show_the_rest"),
            ],
        ],
        f"comment:{comment.id}",
        call("take_quick_reply", comment.id, comment.revision, int(time.time())),
        listens=True,
    )


def came_up_last(turn: Turn, comment_id: int) -> bool:
    """Whether it is the one that the owner has reached, so that the next is due after it."""
    calls = map(json.loads, inbox.latest_calls(turn.db, turn.chat_id, _CARDS_LOOKED_BACK))
    reached = next((found[1] for found in calls if found[0] == "take_quick_reply"), None)
    return reached == comment_id


@handles(tap=True)
def show_stock(turn: Turn, *, in_place: bool = False) -> Screen:
    words, numbered = turn.words, list(enumerate(stock_replies.every(turn.db), 1))
    deleting = (
        button(words("button-delete", number=n), "delete_stock", stock.id) for n, stock in numbered
    )
    return say(
        bold(words("stock-title")),
        *(f"{n}. {_text(stock, words)}" for n, stock in numbered),
        "",
        words("stock-hint", placeholder=PLACEHOLDER),
        buttons=[
            *in_rows(deleting, 3),
            [
                button(words("button-add-stock"), "ask_for_stock"),
                button(words("button-one-by-one"), "go_on_one_by_one"),
            ],
        ],
        in_place=in_place,
    )


@handles(tap=True)
def ask_for_stock(turn: Turn) -> Screen:
    return prompt(turn.words("type-stock"), then=call("take_stock"))


def _saved_answer(turn: Turn, question: StoredQuestion) -> Button | None:
    group = groups.get(turn.db, question.group_id or 0)
    if question.match_chance >= thresholds.SUGGEST or (group and group.answered):
        return button(turn.words("button-saved-answer"), "show_offer", question.id)
    return (
        button(turn.words("button-answer-and-save"), "ask_for_answer", group.id) if group else None
    )


def _stock(turn: Turn, comment: Comment) -> tuple[list[Html], list[list[Button]]]:
    """Those in the comment's language. Whatever a button cannot hold is spelt out above it."""
    told = comment.language not in (ANY_LANGUAGE, UNKNOWN_LANGUAGE)
    language = comment.language if told else turn.words.language
    fitting = [
        stock
        for stock in stock_replies.every(turn.db)
        if (language in SCREEN_LANGUAGES if stock.starter else stock.language == language)
        or stock.language in (ANY_LANGUAGE, UNKNOWN_LANGUAGE)
    ]
    texts = [greeted(_text(stock, Words(language)), comment.author) for stock in fitting]
    draft_id = keep_draft(turn, {"comment": [comment.id, comment.revision], "texts": texts})
    lines: list[Html] = []
    rows = []
    for place, (stock, text) in enumerate(zip(fitting, texts, strict=True)):
        caption = shortened(greeted(_text(stock, turn.words), comment.author), BUTTON_CHARACTERS)
        if caption != text:
            lines += [italic(f"💬 {caption}"), quoted(text)]
        rows.append([button(f"💬 {caption}", "send_stock", draft_id, place)])
    return lines, rows


def _text(stock: StockReply, words: Words) -> str:
    return stock.text or words.plain(f"stock-{stock.starter}")
