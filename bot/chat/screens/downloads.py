"""Files that the bot sends: the FAQ as a web page, and the answers as a sheet."""

from collections.abc import Sequence

from bot.chat.actions import handles
from bot.chat.screen import Screen
from bot.chat.turn import Turn
from faq_store.collections import Collection
from jobs.publishing.faq import Entry
from jobs.reports import answer_sheet
from jobs.reports.faq import contents, page


def faq_file(turn: Turn, clip: Collection, shown: Sequence[Entry]) -> Screen:
    words = turn.words
    names = contents.Naming(words.title, words.label_names(turn.db))
    html = page.as_html(contents.clip_faq(turn.db, clip, shown, names), words.language, words.plain)
    return Screen([words("faq-file")], document=("faq.html", html.encode()))


@handles(tap=True)
def send_answer_sheet(turn: Turn) -> Screen:
    workbook = answer_sheet.as_workbook(answer_sheet.answer_rows(turn.db))
    return Screen([turn.words("answer-sheet")], document=("answers.xlsx", workbook))
