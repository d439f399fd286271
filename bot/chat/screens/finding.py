"""/ask and /find."""

from bot.chat.actions import handles
from bot.chat.markup import bold, quoted
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.screens.comments import comment_list
from bot.chat.screens.groups import group_list
from bot.chat.screens.parts import clip_title, pager, window
from bot.chat.screens.ticklist import keep_draft, load_draft
from bot.chat.turn import Turn
from faq_store import answers
from jobs.curation import finding, lookup
from jobs.posting.offers import next_wording
from nlp import thresholds
from nlp.language import language_of

_ANSWERS_SHOWN = 4


@handles(command="ask", message=True)
def ask(turn: Turn) -> Screen:
    words = turn.words
    if not turn.text:
        return prompt(words("type-question"), then=call("ask"))
    if not (best := lookup.ask(turn.install, turn.text)):
        return say(words("ask-nothing"))
    wording = next_wording(answers.current(turn.db, best.group.id), language_of(turn.text))
    values: dict[str, str | int] = {
        "chance": int(best.chance * 100),
        "needed": int(thresholds.SUGGEST * 100),
        "clip": clip_title(turn, best.group.collection_id),
    }
    return Screen(
        [
            words("ask-would" if best.chance >= thresholds.SUGGEST else "ask-would-not", **values),
            quoted(wording.text),
            words("ask-closest"),
            quoted(best.closest),
        ],
        [[button(words("button-its-group"), "show_group", best.group.id)]],
        f"group:{best.group.id}",
    )


@handles(command="find", message=True)
def find(turn: Turn) -> Screen:
    if not turn.text:
        return prompt(turn.words("type-search"), then=call("find"))
    return find_page(turn, keep_draft(turn, turn.text))


@handles(tap=True)
def find_page(turn: Turn, draft_id: int, page: int = 0) -> Screen:
    words, wanted = turn.words, load_draft(turn, draft_id)
    result = finding.find(turn.db, wanted, 0 if page else _ANSWERS_SHOWN, *window(page))
    answered, found = result.answers, result.comments
    if not (answered or found):
        return say(words("found-nothing"))
    answer_lines, answer_rows = group_list(turn, answered)
    lines, rows = comment_list([(comment.id, comment.text) for comment in found], page)
    return say(
        words("found-instead", words=result.mended) if result.mended else None,
        *([bold(words("found-answers")), *answer_lines, ""] if answered else []),
        *([bold(words("found-comments")), *lines] if found else []),
        buttons=[*answer_rows[:-1], *rows, pager(found, page, "find_page", draft_id)],
        in_place=True,
    )
