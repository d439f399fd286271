"""Adding and deleting stock replies."""

from faq_store import stock_replies, undo
from faq_store.database import Database
from faq_store.people import Person
from jobs.curation.answering import check_answer
from jobs.curation.greeting import nameless
from jobs.errors import RefusedError
from nlp.language import language_of

MOST_STOCK_REPLIES, LONGEST_STOCK_REPLY = 12, 300


def add(db: Database, by: Person, text: str) -> None:
    check_answer(text)
    if len(text) > LONGEST_STOCK_REPLY:
        raise RefusedError("too-long", limit=LONGEST_STOCK_REPLY)
    language = language_of(nameless(text))
    with undo.recording(db, by, "stock", text):
        kept = stock_replies.every(db)
        if any(stock.text == text for stock in kept):
            return
        if len(kept) >= MOST_STOCK_REPLIES:
            raise RefusedError("too-many-stock-replies", limit=MOST_STOCK_REPLIES)
        stock_replies.add(db, language, text)


def delete(db: Database, by: Person, stock_id: int) -> None:
    with undo.recording(db, by, "stock"):
        stock_replies.delete(db, stock_id)
