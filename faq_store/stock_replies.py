"""Short replies that suit many different questions."""

from dataclasses import dataclass

from faq_store.database import Database, change, fetch, insert


@dataclass(frozen=True)
class StockReply:
    id: int
    starter: str | None
    """Names one that the bot comes with, whose text is the catalogue's in each language."""
    language: str | None
    text: str | None


def every(db: Database) -> list[StockReply]:
    return fetch(db, StockReply, "SELECT * FROM stock_replies ORDER BY id")


def add(db: Database, language: str, text: str) -> None:
    insert(db, "stock_replies", language=language, text=text)


def delete(db: Database, stock_id: int) -> None:
    change(db, "DELETE FROM stock_replies WHERE id = ?", stock_id)
